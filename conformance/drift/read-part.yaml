about: Reading some lines of a file.
providers: all
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - read: { path: notes.txt, line: 2, limit: 1 }
  - say: Read.
