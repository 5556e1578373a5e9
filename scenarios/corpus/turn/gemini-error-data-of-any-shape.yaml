about: An error's `data` may be a list or hold the real cause in `details`, and either reaches the user.
rules: [GEMINI-25]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - prompt: First.
  - end:
    error: { code: -32603, message: Internal error, data: [{ code: invalid_type, path: [prompt], message: Expected array }] }
  - prompt: Second.
  - end:
    error: { code: -32603, message: Internal error, data: { details: The chat is not ready. } }
shown:
  turns: [{ error: { $contains: Expected array } }, { error: { $contains: The chat is not ready. } }]
