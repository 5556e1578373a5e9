about: A terminal login that exits with a status other than 0 has failed, whatever it printed.
rules: [AUTH-4, AUTH-2]
evidence: spec
agent:
  authMethods: [{ id: setup, name: Set up, type: terminal, args: [login] }]
steps:
  - { if: not client.auth.terminal, skip: the client does not advertise `auth.terminal` }
  - new_session:
    error: { code: -32000, message: Authentication required }
  - act: { act: authenticate, method: setup }
  - restart
  - stderr: Logged in.
  - exit: 1
shown:
  errors: { $contains: { act: authenticate } }
