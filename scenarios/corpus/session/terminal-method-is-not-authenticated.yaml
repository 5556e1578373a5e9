about: A client that runs no terminal logins does not pass such a method to `authenticate` instead.
rules: [AUTH-2]
evidence: spec
client: { capabilities: {}, auth_method: setup }
agent:
  authMethods: [{ id: setup, name: Set up, type: terminal, args: [login] }]
steps:
  - { if: client.auth.terminal, skip: the client runs terminal logins }
  - new_session:
    error: { code: -32000, message: Authentication required }
  - act: { act: authenticate, method: setup }
