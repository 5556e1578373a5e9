about: The client offers version 1, and names the agent's version when it refuses another.
rules: [CHAT-1]
evidence: reference
steps:
  - initialize:
    expect: { protocolVersion: 1 }
    result: { protocolVersion: 0 }
shown:
  connected: null
  errors: [{ act: start, message: { $contains: version 0 } }]
