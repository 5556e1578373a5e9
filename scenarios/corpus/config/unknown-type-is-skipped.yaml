about: An option of an unknown type is left out, and the others keep the agent's order.
rules: [CONF-5, CONF-6]
evidence: spec
session:
  configOptions:
    - { id: tone, name: Tone, type: select, currentValue: dry, options: [{ value: warm, name: Warm }, { value: dry, name: Dry }] }
    - { id: heat, name: Heat, type: slider, currentValue: 0.7, min: 0, max: 1 }
    - { id: pace, name: Pace, type: select, currentValue: slow, options: [{ value: slow, name: Slow }] }
steps:
  - say: Hi.
shown:
  - { reply: Hi., state: { config: { $not: { $contains: { id: heat } } } } }
  - { rule: CONF-6, state: { config: [{ id: tone, values: [warm, dry] }, { id: pace }] } }
