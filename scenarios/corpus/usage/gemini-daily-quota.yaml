about: An exhausted daily quota is shown in the agent's words, and the session goes on.
rules: [GEMINI-16, LIMITS-4]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - prompt: First.
  - end:
    error: { code: 429, message: You have exhausted your daily quota on this model. }
  - prompt: Second.
  - say: Hello.
shown:
  - turns: [{ error: { $contains: daily quota } }, { reply: Hello. }]
  - rule: LIMITS-4
    turns: [{ status: limited, retry_after: 3600 }, { status: completed }]
