about: An agent that dies before it answers `session/new` makes that call fail.
rules: [WIRE-12, BUG-4]
evidence: spec
steps:
  - new_session:
    steps: [{ exit: 1 }]
shown:
  errors: { $contains: { act: new_session } }
  opened: []
