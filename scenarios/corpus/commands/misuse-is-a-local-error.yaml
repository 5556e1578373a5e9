about: A wrong number of words, an open quote or a missing capability fails locally, and none becomes a prompt.
rules: [COMMANDS-2]
evidence: reference
agent: { agentCapabilities: { sessionCapabilities: null } }
steps:
  - new_session
  - type: /mode
  - type: /config strict
  - type: /cancel now
  - type: /mode 'deep
  - type: /sessions
  - type: /auth nobody
  - prompt: Hello.
    expect: { prompt: [{ text: Hello. }] }
shown:
  errors: { $length: 6 }
  turns: [{ prompt: Hello. }]
