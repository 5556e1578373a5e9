about: An agent that can load but not resume is never sent `session/resume`.
rules: [SESS-6, INIT-9]
evidence: spec
agent:
  agentCapabilities: { sessionCapabilities: { resume: null } }
steps:
  - act: { act: resume, session: earlier }
