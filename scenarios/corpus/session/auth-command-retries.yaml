about: A failed `/auth` is shown and can be repeated, and one that works opens the session that was waiting.
rules: [CHAT-10, ERR-5]
evidence: reference
agent:
  authMethods: [{ id: key, name: API key }]
steps:
  - new_session:
    error: { code: -32000, message: Authentication required }
  - type: /auth key
  - { await: authenticate, error: { code: -32603, message: The key is wrong } }
  - type: /auth key
  - await: authenticate
  - await: session/new
shown:
  errors: { $contains: { message: The key is wrong } }
  opened: [{ how: new }]
