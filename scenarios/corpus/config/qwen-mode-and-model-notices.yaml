about: Qwen's own notifications change the mode and the model, also under the misspelt prefix.
rules: [POLICY-5, POLICY-8]
evidence: reference
providers: [qwen]
steps:
  - notify: quen/notify/session/mode-update
    params: { v: 1, sessionId: "${session}", currentModeId: yolo }
  - notify: qwen/notify/session/model-update
    params: { v: 1, sessionId: "${session}", currentModelId: qwen3-coder-flash(openai) }
shown: { state: { mode: yolo, model: qwen3-coder-flash(openai) } }
