about: The server opens no session until `authenticate` has run, even with a key at hand, and then the user can go on.
rules: [AGY-26, CHAT-10]
evidence: { report: "https://github.com/k4han/k41-agent" }
providers: ["antigravity:server"]
steps:
  - new_session:
    error: { code: -32000, message: Authentication required }
  - authenticate: gemini-api-key
    expect: { methodId: gemini-api-key }
  - new_session
  - prompt: Hello.
  - say: Hi.
shown:
  reply: Hi.
