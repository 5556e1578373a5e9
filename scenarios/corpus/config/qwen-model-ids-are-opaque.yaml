about: Models that are listed twice, with punctuation in their ids and null descriptions, are offered once and sent back intact.
rules: [QWEN-13]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
session:
  models:
    currentModelId: flash(openai)
    availableModels:
      - { modelId: flash(openai), name: flash, description: null }
      - { modelId: &plus "$runtime|openai|plus(openai)", name: plus, description: null }
  configOptions:
    - { id: model, name: Model, category: model, type: select, currentValue: flash(openai), options: &models [{ value: flash(openai), name: flash }, { value: *plus, name: plus }] }
steps:
  - set_config: { id: model, value: *plus }
    expect: { configId: model, value: *plus }
    result:
      configOptions: [{ id: model, name: Model, category: model, type: select, currentValue: *plus, options: *models }]
  - prompt: Hello.
shown:
  state: { model: *plus, models: [flash(openai), *plus] }
