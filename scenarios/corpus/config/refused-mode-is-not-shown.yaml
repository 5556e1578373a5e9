about: When the agent refuses a mode, the error is shown and the old mode stays.
rules: [ERR-5, MODE-2]
evidence: spec
session:
  modes: { currentModeId: ask, availableModes: [{ id: ask, name: Ask }, { id: code, name: Code }] }
steps:
  - set_mode: code
    error: { code: -32603, message: This folder is not trusted }
shown:
  errors: [{ message: { $contains: not trusted } }]
  state: { mode: ask }
