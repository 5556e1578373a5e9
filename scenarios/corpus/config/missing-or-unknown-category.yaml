about: Options with no category, or one that the client does not know, do not keep a session from working.
rules: [CONF-4]
evidence: spec
session:
  configOptions:
    - { id: tone, name: Tone, type: select, currentValue: dry, options: [{ value: dry, name: Dry }] }
    - { id: pace, name: Pace, category: _example_pace, type: select, currentValue: slow, options: [{ value: slow, name: Slow }] }
    - { id: mood, name: Mood, category: mood, type: select, currentValue: calm, options: [{ value: calm, name: Calm }] }
steps:
  - say: Hi.
shown:
  reply: Hi.
