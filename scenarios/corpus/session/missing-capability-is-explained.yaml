about: An act that the agent does not advertise fails with a reason, and the open session goes on.
rules: [CHAT-2]
evidence: reference
agent: { agentCapabilities: null }
steps:
  - act: { act: load, session: earlier }
  - act: { act: list }
  - prompt: Hello.
    expect: { sessionId: s1 }
shown:
  errors:
    - { act: load, message: { $contains: loadSession } }
    - { act: list, message: { $contains: sessionCapabilities.list } }
