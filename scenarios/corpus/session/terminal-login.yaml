about: A terminal login reruns the agent's command with the method's arguments and variables, then reconnects.
rules: [AUTH-3, AUTH-4, AUTH-2, CHAT-10]
evidence: spec
agent:
  authMethods: [{ id: setup, name: Set up, type: terminal, args: [login, two words], env: { UNDERSTUDY_LOGIN: "1" } }]
steps:
  - initialize
  - { if: not client.auth.terminal, skip: the client does not advertise `auth.terminal` }
  - new_session:
    error: { code: -32000, message: Authentication required }
  - act: { act: authenticate, method: setup }
  - restart
  # This process is the login.
  - check: ${launch}
    expect: { args: [login, two words], env: { UNDERSTUDY_LOGIN: "1" } }
  - exit: 0
  - restart
  - { initialize: null, rule: AUTH-4 }
  - { check: "${launch.args}", rule: AUTH-4, expect: [] }
