about: An update replaces all options, so one that it drops is neither shown nor set.
rules: [CONF-7, CONF-2]
evidence: spec
session:
  configOptions:
    - { id: effort, name: Effort, type: select, currentValue: high, options: [{ value: high, name: High }, { value: low, name: Low }] }
steps:
  - prompt: Hello.
  - update: config_option_update
    params:
      configOptions: [{ id: tone, name: Tone, type: select, currentValue: dry, options: [{ value: dry, name: Dry }] }]
  - end
  - act: { act: set_config, id: effort, value: low }
shown:
  state: { config: { $any_of: [[{ id: tone, value: dry }], [], null] } }
