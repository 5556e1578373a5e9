about: After a silence Qwen fails with code 429, or with the cause in `details`; both are shown and the session goes on.
rules: [QWEN-20]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - prompt: First.
  - pause: 30
  - end:
    error: { code: 429, message: Rate limit exceeded. Try again later. }
  - prompt: Second.
  - end:
    error: { code: -32603, message: Internal error, data: { details: 401 The API key is not valid. } }
  - prompt: Third.
  - say: Hello.
shown:
  - turns: [{ error: { $contains: Rate limit exceeded } }, { error: { $contains: The API key is not valid } }, { reply: Hello. }]
  - rule: LIMITS-2
    turns: [{ status: limited }, { status: failed }, { status: completed }]
