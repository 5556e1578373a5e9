about: A mode change that comes with no config update also moves the mode option.
rules: [QWEN-12]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - update: current_mode_update
    params: { currentModeId: auto-edit }
shown:
  state: { mode: auto-edit, config: { $not: { $contains: { id: mode, value: default } } } }
