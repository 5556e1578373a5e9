about: A terminal cannot be read or killed from another session, and an id that was never given is an error.
rules: [SHELL-5]
evidence: reference
steps:
  - new_session
  - new_session
  - prompt: Run it.
  - { request: terminal/create, params: { command: sleep, args: ["30"] } }
  - { request: terminal/output, params: { sessionId: s1 }, expect: error }
  - { request: terminal/kill, params: { sessionId: s1 }, expect: error }
  - { request: terminal/release, params: { sessionId: s1 }, expect: error }
  - { request: terminal/output, params: { terminalId: never-given }, expect: error }
  - { request: terminal/output, expect: { result: { exitStatus: null } } }
