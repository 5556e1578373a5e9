about: With no extra roots and an agent that takes none, the key is left out, not sent empty.
rules: [CHAT-2, SESS-10]
evidence: reference
agent:
  agentCapabilities: { sessionCapabilities: null }
steps:
  - new_session:
    expect: { additionalDirectories: null }
  - prompt: Hello.
