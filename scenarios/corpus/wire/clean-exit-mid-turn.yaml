about: An agent that exits with status 0 before it answers has still failed the turn.
rules: [WIRE-12, BUG-4]
evidence: spec
steps:
  - say: Looking
  - exit: 0
shown:
  status: failed
  stop: null
  error: { message: { $regex: '\S' } }
