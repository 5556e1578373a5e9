about: Changing files for a client that has no file methods.
providers: all
client: { capabilities: { fs: { readTextFile: false, writeTextFile: false }, terminal: false } }
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - read: notes.txt
  - edit: { path: notes.txt, old: beta, new: BETA }
  - write: { path: new.txt, text: "hello\n" }
  - say: Edited.
