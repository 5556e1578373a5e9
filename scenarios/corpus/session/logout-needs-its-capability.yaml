about: An agent that has a login but does not advertise `logout` is never sent it.
rules: [AUTH-5, INIT-9]
evidence: spec
agent:
  authMethods: [{ id: key, name: API key }]
steps:
  - authenticate: key
  - act: { act: logout }
