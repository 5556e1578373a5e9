about: An agent that lists ways to log in may need none, so the client goes on to open a session.
rules: [BUG-13]
evidence: { report: "https://github.com/marimo-team/marimo/issues/8239" }
agent:
  authMethods: [{ id: login, name: Log in }]
steps:
  - say: Hi.
shown:
  reply: Hi.
  auth_required: null
