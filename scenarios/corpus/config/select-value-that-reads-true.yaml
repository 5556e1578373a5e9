about: A select whose values are spelt `true` and `false` is set with a string.
rules: [CONF-2, CONF-3]
evidence: spec
session:
  configOptions:
    - { id: think, name: Think, type: select, currentValue: "false", options: [{ value: "true", name: "On" }, { value: "false", name: "Off" }] }
steps:
  - set_config: { id: think, value: "true" }
    expect: { value: "true", type: { $not: boolean } }
