about: Given both forms, a client that shows config options takes the modes from them.
rules: [CONF-1]
evidence: spec
session:
  modes: { currentModeId: ask, availableModes: [{ id: ask, name: Ask }, { id: code, name: Code }] }
  configOptions:
    - id: style
      name: Mode
      category: mode
      type: select
      currentValue: review
      options: [{ value: ask, name: Ask }, { value: review, name: Review }]
steps:
  - say: Hi.
shown:
  state:
    $any_of:
      - { config: [{ id: style, value: review }], modes: { $not: { $contains: code } } }
      - { config: { $any_of: [null, []] }, modes: [ask, code] }
