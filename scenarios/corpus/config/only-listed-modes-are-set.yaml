about: A mode is set by its id, and one that the agent does not list is never sent.
rules: [MODE-1, CONF-1]
evidence: spec
session:
  modes: { currentModeId: ask, availableModes: [{ id: ask, name: Ask }, { id: code, name: Write code }] }
steps:
  - { set_mode: code, expect: { modeId: code } }
  - act: { act: set_mode, mode: turbo }
shown:
  - { rule: MODE-2, state: { mode: code } }
