about: A value inside a group can be set, but not a group, an unlisted value or an unlisted option.
rules: [CONF-2]
evidence: spec
session:
  configOptions: &options
    - id: engine
      name: Engine
      type: select
      currentValue: small
      options:
        - { group: quick, name: Quick, options: [{ value: small, name: Small }] }
        - { group: strong, name: Strong, options: [{ value: large, name: Large }] }
steps:
  - set_config: { id: engine, value: large }
    expect: { configId: engine, value: large }
    result: { configOptions: *options }
  - act: { act: set_config, id: engine, value: strong }
  - act: { act: set_config, id: engine, value: huge }
  - act: { act: set_config, id: colour, value: large }
