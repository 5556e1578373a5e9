about: /mode and /config take quoted words, `true` stays text for a select option, and the agent's answer is the new state.
rules: [COMMANDS-2, COMMANDS-1]
evidence: reference
session:
  modes: { currentModeId: ask, availableModes: [{ id: ask, name: Ask }, { id: deep work, name: Deep work }] }
  configOptions:
    - { id: strict, name: Strict, type: select, currentValue: "false", options: &both [{ value: "true", name: "On" }, { value: "false", name: "Off" }] }
steps:
  - new_session
  - type: /mode 'deep work'
  - await: session/set_mode
    expect: { modeId: deep work }
  - type: /config "strict" true
  - await: session/set_config_option
    expect: { configId: strict, value: "true" }
    result:
      configOptions:
        - { id: strict, name: Strict, type: select, currentValue: "true", options: *both }
        - { id: lint, name: Lint, type: select, currentValue: "false", options: *both }
shown:
  state: { mode: deep work, config: [{ id: strict, value: "true" }, { id: lint }] }
  turns: []
