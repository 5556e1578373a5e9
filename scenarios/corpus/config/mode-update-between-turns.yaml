about: The mode shown follows the agent's update, also between turns.
rules: [MODE-2, SESS-16]
evidence: spec
session:
  modes: { currentModeId: ask, availableModes: [{ id: ask, name: Ask }, { id: plan, name: Plan }, { id: code, name: Code }] }
steps:
  - mode: plan
  - end
  - mode: code
shown:
  state: { mode: code }
