about: What an agent wrote just before it exited is still read, so the turn is complete.
rules: [PROMPT-6, BUG-18]
evidence: spec
steps:
  - say: Done.
  - end
  - exit: 0
shown:
  reply: Done.
  stop: end_turn
