about: Neither closing nor leaving a session sends `session/close` to an agent that lacks it.
rules: [SESS-7, INIT-9]
evidence: spec
agent:
  agentCapabilities: { sessionCapabilities: { close: null } }
steps:
  - act: { act: close, session: s1 }
  - act: { act: select, session: earlier }
