about: Of two options in the model category, the first is the session's model.
rules: [CONF-6]
evidence: spec
session:
  configOptions:
    - { id: writer, name: Writer, category: model, type: select, currentValue: large, options: [{ value: large, name: Large }] }
    - { id: helper, name: Helper, category: model, type: select, currentValue: small, options: [{ value: small, name: Small }] }
steps:
  - say: Hi.
shown:
  state: { model: large }
