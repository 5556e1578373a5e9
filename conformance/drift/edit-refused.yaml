about: The user refuses an edit.
providers: [gemini, qwen]
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - read: notes.txt
  - edit: { path: notes.txt, old: beta, new: BETA }
    choose: reject
  - say: Left alone.
