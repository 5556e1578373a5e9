about: Only error -32000 asks for a login, even when the agent lists methods and one is configured.
rules: [CHAT-10, BUG-13]
evidence: reference
client: { auth_method: key }
agent:
  authMethods: [{ id: key, name: API key }]
steps:
  - new_session:
    error: { code: -32603, message: The folder is not readable }
shown:
  auth_required: null
  errors: [{ act: new_session, code: -32603 }]
  opened: []
