about: Writing a new file.
providers: all
steps:
  - write: { path: new.txt, text: "hello\n" }
  - say: Written.
