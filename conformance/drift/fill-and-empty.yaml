about: Writing into an empty file, and emptying it again.
providers: all
files:
  empty.txt: ""
steps:
  - read: empty.txt
  - write: { path: empty.txt, text: "hello\n" }
  - write: { path: empty.txt, text: "" }
  - say: Empty again.
