about: A login method that the agent does not list is not sent, whether configured or asked for.
rules: [AUTH-1, BUG-13]
evidence: { report: "https://github.com/olimorris/codecompanion.nvim/pull/3238" }
client: { auth_method: old-key }
agent:
  authMethods: [{ id: key, name: API key }]
steps:
  - new_session:
    error: { code: -32000, message: Authentication required }
  - act: { act: authenticate, method: API key }
