about: A null cursor ends a listing, and the next listing starts without the last one's cursor.
rules: [SESS-13, SESS-14]
evidence: spec
steps:
  - list:
    result: { sessions: [{ sessionId: a, cwd: "${workspace}" }], nextCursor: page-2 }
  - { await: session/list, as: last, rule: CHAT-4 }
  - { respond: last, result: { sessions: [], nextCursor: null } }
  - list:
    rule: SESS-14
    expect: { cursor: null }
    result: { sessions: [{ sessionId: c, cwd: "${workspace}" }] }
shown:
  sessions: [{ id: c }]
