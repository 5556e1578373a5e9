about: A capability that is `false` or `null` is not on offer, though its key is there.
rules: [SESS-4, SESS-6, SESS-8, INIT-9]
evidence: spec
steps:
  - { initialize: null, as: handshake }
  - respond: handshake
    result:
      protocolVersion: 1
      agentCapabilities: { loadSession: false, sessionCapabilities: { list: null, resume: null } }
  - act: { act: list }
  - act: { act: select, session: earlier }
