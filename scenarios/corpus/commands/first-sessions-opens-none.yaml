about: As a first message, /sessions lists the sessions and opens none.
rules: [COMMANDS-1]
evidence: reference
steps:
  - initialize:
    steps:
      - type: /sessions
  - await: session/list
    result: { sessions: [{ sessionId: earlier, cwd: "${workspace}", title: Old work }] }
shown:
  sessions: [{ id: earlier, title: Old work }]
  opened: []
  turns: []
