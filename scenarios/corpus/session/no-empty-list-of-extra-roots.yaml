about: With no extra roots and an agent that takes none, the key is left out, not sent empty.
rules: [SESS-26, CHAT-2]
evidence: spec
agent:
  agentCapabilities: { sessionCapabilities: null }
steps:
  - new_session:
    expect: { additionalDirectories: null }
  - prompt: Hello.
