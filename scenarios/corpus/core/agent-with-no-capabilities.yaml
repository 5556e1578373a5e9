about: An agent whose handshake holds only a version can hold a conversation, and is asked for nothing optional.
rules: [INIT-10, INIT-9, AUTH-8, SESS-7, SESS-18, SESS-20]
evidence: spec
agent: { agentCapabilities: null, agentInfo: null, authMethods: null }
steps:
  - say: Hi.
shown:
  reply: Hi.
