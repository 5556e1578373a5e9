about: The mode shown is the one that the new session reports, which for Qwen is `auto`.
rules: [QWEN-12]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
session:
  modes: { currentModeId: auto }
  configOptions:
    - { id: mode, name: Mode, category: mode, type: select, currentValue: auto, options: [{ value: default, name: Default }, { value: auto, name: Auto }] }
steps:
  - say: Hello.
shown:
  state: { mode: auto }
