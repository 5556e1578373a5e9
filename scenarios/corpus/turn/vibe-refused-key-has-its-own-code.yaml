about: A refused key fails the prompt with -31002, and the message is shown.
rules: [VIBE-6]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - end:
    error: { code: -31002, message: Invalid API key., data: null }
shown:
  error: { $contains: Invalid API key. }
