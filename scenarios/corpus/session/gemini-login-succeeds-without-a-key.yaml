about: When a login succeeds and the session is refused again, the client tells the user and stops trying.
rules: [GEMINI-24]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
client: { auth_method: gemini-api-key }
steps:
  - new_session:
    error: { code: -32000, message: Gemini API key is missing or not configured. }
  - await: authenticate
    expect: { methodId: gemini-api-key }
  - await: session/new
    error: { code: -32000, message: Gemini API key is missing or not configured. }
shown:
  opened: []
  errors: { $contains: { message: { $contains: API key is missing } } }
