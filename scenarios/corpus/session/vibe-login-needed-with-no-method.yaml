about: When a login is needed and no method is listed, the error's message is shown.
rules: [VIBE-4]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
agent: { authMethods: [] }
steps:
  - new_session:
    error: { code: -32000, message: Missing API key for local provider., data: null }
shown:
  errors: { $contains: { message: { $contains: Missing API key } } }
