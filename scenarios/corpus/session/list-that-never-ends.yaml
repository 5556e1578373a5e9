about: A listing names the workspace, shows an untitled session by its id, and stops when a cursor comes round again.
rules: [CHAT-4]
evidence: reference
steps:
  - list:
    expect: { cwd: "${workspace}" }
    result: &page { sessions: [{ sessionId: a, cwd: "${workspace}" }], nextCursor: again }
  - { await: session/list, result: *page }
shown:
  sessions: [{ id: a, title: a }]
  warnings: { $length: 1 }
