about: An agent that can resume but not load is never sent `session/load`.
rules: [SESS-4, INIT-9]
evidence: spec
agent:
  agentCapabilities: { loadSession: null }
steps:
  - act: { act: load, session: earlier }
