about: An agent that can load sessions but not list them is never sent `session/list`.
rules: [SESS-8, INIT-9]
evidence: spec
agent:
  agentCapabilities: { sessionCapabilities: { list: null } }
steps:
  - act: { act: list }
