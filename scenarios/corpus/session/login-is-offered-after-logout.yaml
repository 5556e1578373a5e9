about: After a logout, a prompt that fails for want of a login leads to the offer of one.
rules: [AUTH-6, AUTH-7, AUTH-5]
evidence: spec
agent:
  agentCapabilities: { auth: { logout: {} } }
  authMethods: [{ id: key, name: API key }]
steps:
  - new_session
  - logout
  - prompt: Hello.
  - end:
    error: { code: -32000, message: Authentication required }
shown:
  auth_required: { auth_methods: [{ id: key }] }
