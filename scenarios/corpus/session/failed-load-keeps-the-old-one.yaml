about: After a load fails, the session that was open stays open, current and in its mode.
rules: [CHAT-5]
evidence: reference
session:
  modes: { currentModeId: code, availableModes: [{ id: code, name: Code }] }
steps:
  - new_session
  - act: { act: select, session: gone }
  - await: session/load
    error: { code: -32002, message: No such session }
  - { prompt: Hello., expect: { sessionId: s1 } }
shown:
  errors: [{ act: select, code: -32002 }]
  closed: []
  state: { session: s1, mode: code }
