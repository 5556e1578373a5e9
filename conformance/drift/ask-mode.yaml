about: In the mode that asks about edits, one is allowed and one refused.
providers: [vibe]
client: { provider: generic } # A client that knows this agent would cancel the turn.
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - set_mode: ask
  - prompt: Go on.
  - edit: { path: notes.txt, old: beta, new: BETA }
  - edit: { path: notes.txt, old: gamma, new: GAMMA }
    choose: reject
  - say: Done.
