about: Usage over two turns, the first with a tool call.
providers: all
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - prompt: Read.
  - say: Reading.
  - read: notes.txt
  - say: Three lines.
  - prompt: Thanks.
  - say: Welcome.
