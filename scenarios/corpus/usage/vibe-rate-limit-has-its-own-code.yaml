about: A rate limit is -31001 and a server error -32603; both are shown, and the session goes on.
rules: [VIBE-34, LIMITS-4]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - prompt: First.
  - limit
  - prompt: Second.
  - end:
    error: { code: -32603, message: "The model failed.\n  status: 500\n  reason: Internal Server Error" }
  - prompt: Third.
  - say: Hello.
shown:
  - turns: [{ error: { $contains: Rate limit exceeded } }, { error: { $contains: The model failed. } }, { reply: Hello. }]
  - rule: LIMITS-4
    turns: [{ status: limited, retry_after: 60 }, { status: failed }, { status: completed }]
