about: A load of an unknown session fails with -32602, and the user can go on in a new one.
rules: [VIBE-32]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - load: absent
    error: { code: -32602, message: "Session not found: absent" }
  - new_session
  - prompt: Hello.
  - say: Hi.
shown:
  errors: [{ act: load }]
  reply: Hi.
