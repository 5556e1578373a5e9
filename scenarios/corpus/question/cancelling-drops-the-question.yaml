about: A question that waits when the turn is cancelled is withdrawn, so the next line is a prompt again.
rules: [QUESTION-7]
evidence: reference
providers: [generic, cursor, qwen, vibe, antigravity, "antigravity:server"]
steps:
  - prompt: Set up a server.
  - ask:
      - { question: Which port?, options: ["80", "8080"] }
    choose: nothing
  - cancel
  - end: cancelled
  - type: "8080"
  - await: session/prompt
    expect: { prompt: [{ text: "8080" }] }
shown:
  turns: [{ status: cancelled }, { prompt: "8080" }]
