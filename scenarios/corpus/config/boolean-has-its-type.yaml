about: A boolean option is set with its type and a real boolean.
rules: [CONF-3]
evidence: spec
session:
  configOptions: [{ id: fast, name: Fast, type: boolean, currentValue: true }]
steps:
  - if: not client.session.configOptions.boolean is mapping
    skip: the client does not advertise boolean options
  - set_config: { id: fast, value: false }
    expect: { configId: fast, type: boolean, value: false }
