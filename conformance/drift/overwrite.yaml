about: Writing over a file.
providers: all
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - read: notes.txt
  - write: { path: notes.txt, text: "omega\n" }
  - say: Written.
