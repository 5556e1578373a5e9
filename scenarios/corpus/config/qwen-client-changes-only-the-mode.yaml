about: A mode that the user sets is confirmed only by a notification of Qwen's own, and the mode option moves too.
rules: [QWEN-12]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - set_mode: yolo
  - prompt: Hello.
shown:
  state: { mode: yolo, config: { $not: { $contains: { id: mode, value: default } } } }
