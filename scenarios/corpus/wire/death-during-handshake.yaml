about: An agent that dies before it answers `initialize` makes the start fail at once.
rules: [WIRE-12, BUG-4]
evidence: spec
steps:
  - initialize:
    steps:
      - stderr: cannot find the settings file
      - exit: 2
shown:
  errors: { $contains: { act: start } }
