about: A command that Qwen refuses and an error whose `data` is a list each fail one turn, not the session.
rules: [QWEN-28]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - prompt: /theme
  - end:
    error: { code: -32603, message: Internal error, data: { details: The command is not supported in this mode. } }
  - prompt: Second.
  - end:
    error: { code: -32603, message: Internal error, data: [{ code: invalid_type, path: [prompt] }] }
  - prompt: Third.
    expect: { sessionId: "${session}" }
  - say: Hello.
shown:
  turns: [{ error: { $present: true } }, { error: { $present: true } }, { reply: Hello. }]
