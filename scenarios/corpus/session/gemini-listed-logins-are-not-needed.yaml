about: Gemini lists login methods even when it has a key, and a session opens without the user picking one.
rules: [GEMINI-24]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - prompt: Hello.
  - say: Hi.
shown:
  auth_required: null
  reply: Hi.
