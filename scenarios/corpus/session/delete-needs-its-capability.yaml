about: An agent that can list and close sessions but not delete them is never sent `session/delete`.
rules: [SESS-9, INIT-9]
evidence: spec
agent:
  agentCapabilities: { sessionCapabilities: { delete: null } }
steps:
  - act: { act: delete, session: earlier }
