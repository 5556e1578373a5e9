about: Where an agent has both forms, the model is read from the config option and set through it.
rules: [POLICY-8]
evidence: reference
providers: [antigravity]
client: { model: demo-pro }
steps:
  - new_session
  - { await: session/set_config_option, expect: { configId: model, value: demo-pro } }
  - prompt: Hello
shown: { model: demo-pro }
