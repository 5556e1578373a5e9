about: In the mode that never asks, a command and an edit.
providers: [gemini, qwen]
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - set_mode: yolo
  - prompt: Go on.
  - run: make check
  - read: notes.txt
  - edit: { path: notes.txt, old: beta, new: BETA }
  - say: Done.
