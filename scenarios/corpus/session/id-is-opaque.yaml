about: A session id with spaces, slashes and capitals comes back exactly as the agent gave it.
rules: [SESS-3]
evidence: spec
session: { sessionId: " 007/Ünï:a%20b#1 " }
steps:
  - prompt: Hello.
    expect: { sessionId: " 007/Ünï:a%20b#1 " }
  - say: Hi.
