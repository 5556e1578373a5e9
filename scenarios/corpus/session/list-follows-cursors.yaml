about: Each cursor goes back untouched, even after an empty page, and paging stops where there is none.
rules: [SESS-14, SESS-13, CHAT-4]
evidence: spec
steps:
  - list:
    result: { sessions: [{ sessionId: a, cwd: "${workspace}", title: First }], nextCursor: "eyJwIjoyfQ== +/%2F" }
  - await: session/list
    rule: CHAT-4
    expect: { cursor: "eyJwIjoyfQ== +/%2F" }
    result: { sessions: [], nextCursor: "003" }
  - await: session/list
    rule: CHAT-4
    expect: { cursor: "003" }
    result: { sessions: [{ sessionId: b, cwd: "${workspace}", title: Second }] }
shown:
  - { rule: SESS-13, sessions: { $unordered: [{ id: a }, { id: b }] } }
