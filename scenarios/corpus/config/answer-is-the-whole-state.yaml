about: The answer to setting an option replaces all options, even where it differs from what was asked.
rules: [CONF-7]
evidence: spec
session:
  configOptions:
    - { id: engine, name: Engine, type: select, currentValue: large, options: [{ value: large, name: Large }, { value: small, name: Small }] }
    - { id: effort, name: Effort, type: select, currentValue: high, options: [{ value: high, name: High }] }
steps:
  - set_config: { id: engine, value: small }
    result:
      configOptions: [{ id: engine, name: Engine, type: select, currentValue: tiny, options: [{ value: tiny, name: Tiny }] }]
shown:
  state: { config: [{ id: engine, value: tiny, values: [tiny] }] }
