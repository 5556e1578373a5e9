about: In the mode that never asks, a command.
providers: [vibe]
steps:
  - set_mode: auto-approve
  - prompt: Go on.
  - run: make check
  - say: Done.
