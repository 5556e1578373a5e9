about: After a change of model the effort option has another id, and the client offers and sets that one.
rules: [CURSOR-31]
evidence: { report: "https://github.com/tiann/hapi/issues/1818" }
providers: [cursor]
session:
  models: null
  configOptions:
    - { id: model, name: Model, category: model, type: select, currentValue: one, options: &models [{ value: one, name: One }, { value: two, name: Two }] }
    - { id: effort, name: Effort, category: thought_level, type: select, currentValue: low, options: &levels [{ value: low, name: Low }, { value: high, name: High }] }
steps:
  - set_config: { id: model, value: two }
    result:
      configOptions:
        - &two { id: model, name: Model, category: model, type: select, currentValue: two, options: *models }
        - { id: reasoning, name: Reasoning, category: thought_level, type: select, currentValue: low, options: *levels }
  - act: { act: set_config, id: effort, value: high }
  - set_config: { id: reasoning, value: high }
    expect: { configId: reasoning }
    result:
      configOptions:
        - *two
        - { id: reasoning, name: Reasoning, category: thought_level, type: select, currentValue: high, options: *levels }
shown:
  state: { model: two, config: [{ id: model }, { id: reasoning, category: thought_level, value: high }] }
  errors: [{ act: set_config }]
