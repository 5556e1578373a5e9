about: Code -32000 means that a login is needed, and the cause of a failed login is shown from `details`.
rules: [QWEN-27]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - new_session:
    error: { code: -32000, message: Use the CLI first., data: { authMethods: [{ id: openai, name: API key }] } }
  - authenticate: openai
    error: { code: -32603, message: Internal error, data: { details: Missing API key for openai auth. } }
shown:
  auth_required: { auth_methods: [{ id: openai }] }
  errors: { $contains: { $contains: Missing API key } }
