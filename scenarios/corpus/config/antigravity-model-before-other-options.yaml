about: The model is set first, and an effort option that the new model lacks is no longer offered.
rules: [AGY-21]
evidence: { report: "https://github.com/ugurboz/openchef" }
providers: [antigravity]
client: { model: lite, policy: plan }
session:
  models: null
  modes: { currentModeId: default, availableModes: [{ id: default, name: Default }, { id: plan, name: Plan }] }
  configOptions:
    - { id: model, name: Model, category: model, type: select, currentValue: pro, options: &models [{ value: pro, name: Pro }, { value: lite, name: Lite }] }
    - { id: thought_level, name: Effort, category: thought_level, type: select, currentValue: high, options: [{ value: high, name: High }] }
steps:
  - new_session
  - await: session/set_config_option
    expect: { configId: model, value: lite }
    result:
      configOptions: [{ id: model, name: Model, category: model, type: select, currentValue: lite, options: *models }]
  - await: session/set_mode
    expect: { modeId: plan }
shown:
  state: { model: lite, config: { $not: { $contains: { id: thought_level } } } }
