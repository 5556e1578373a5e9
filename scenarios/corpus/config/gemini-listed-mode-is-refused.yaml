about: A mode that Gemini lists but refuses in an untrusted folder is not shown as current.
rules: [GEMINI-28]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - set_mode: yolo
    error: { code: -32603, message: Internal error, data: { details: The folder is not trusted. } }
  - prompt: Hello.
  - say: Hi.
shown:
  state: { mode: { $not: yolo } }
  reply: Hi.
