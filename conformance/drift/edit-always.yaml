about: The user allows all edits at the first of two.
providers: [gemini, qwen]
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - read: notes.txt
  - edit: { path: notes.txt, old: beta, new: BETA }
    choose: allow_always
  - edit: { path: notes.txt, old: gamma, new: GAMMA }
  - say: Edited.
