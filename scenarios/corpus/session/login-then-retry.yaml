about: When a session needs a login, the user is offered the methods and can go on after logging in.
rules: [AUTH-7, CHAT-10, AUTH-1]
evidence: spec
agent:
  authMethods: [{ id: key, name: API key }]
steps:
  - new_session:
    error: { code: -32000, message: Authentication required }
  - authenticate: key
    expect: { methodId: key }
  - new_session
  - prompt: Hello.
  - say: Hi.
shown:
  auth_required: { auth_methods: [{ id: key }] }
  reply: Hi.
