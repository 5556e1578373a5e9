about: The text that Antigravity adds after a cancel does not reach the next turn.
rules: [AGY-33]
evidence: { report: "https://github.com/k4han/k41-agent" }
providers: ["antigravity:server"]
steps:
  - prompt: Count to a million.
  - say: One, two
  - act: { act: cancel }
  - await: session/cancel
  - say: The request was cancelled by the client.
  - respond: session/prompt
    result: { stopReason: cancelled }
  - prompt: Just say hello.
  - say: Hello.
shown:
  - turns: [{ stop: cancelled }, { messages: [Hello.] }]
  - rule: AGY-24
    text: One, twoHello.
