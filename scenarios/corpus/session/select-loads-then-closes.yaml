about: Choosing another session loads it, and only then closes the one that was open.
rules: [CHAT-4]
evidence: reference
steps:
  - new_session
  - act: { act: select, session: earlier }
  - { await: session/load, expect: { sessionId: earlier } }
  - { await: session/close, expect: { sessionId: s1 } }
  - { prompt: Hello., expect: { sessionId: earlier } }
shown:
  closed: [s1]
