about: Editing one line.
providers: all
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - read: notes.txt
  - edit: { path: notes.txt, old: beta, new: BETA }
  - say: Edited.
