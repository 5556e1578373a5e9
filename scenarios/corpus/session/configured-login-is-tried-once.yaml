about: A configured method logs in and retries once; if that does not help, the user is asked.
rules: [CHAT-10, AUTH-7]
evidence: reference
client: { auth_method: key }
agent:
  authMethods: [{ id: browser, name: Browser }, { id: key, name: API key }]
steps:
  - { new_session: null, error: &denied { code: -32000, message: Authentication required } }
  - { await: authenticate, expect: { methodId: key } }
  - { await: session/new, error: *denied }
shown:
  auth_required: { auth_methods: [{ id: browser }, { id: key }] }
  opened: []
