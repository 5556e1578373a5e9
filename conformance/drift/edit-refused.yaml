about: The user refuses an edit.
providers: [gemini, qwen]
client: { provider: generic } # A client that knows this agent would cancel the turn.
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - read: notes.txt
  - edit: { path: notes.txt, old: beta, new: BETA }
    choose: reject
  - say: Left alone.
