about: Errors whose code is an HTTP status are shown, and the session goes on after each.
rules: [GEMINI-16]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - prompt: First.
  - end:
    error: { code: 401, message: '{"error":{"code":401,"message":"The API key is not valid."}}' }
  - prompt: Second.
  - say: Hel
  - end:
    error: { code: 500, message: terminated }
  - prompt: Third.
  - say: Hello.
shown:
  turns:
    - error: { $contains: The API key is not valid. }
    - error: { $contains: terminated }
    - reply: Hello.
