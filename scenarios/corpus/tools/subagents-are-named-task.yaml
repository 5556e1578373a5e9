about: Whichever agent starts a subagent, the call is named Task.
rules: [CARD-7]
evidence: reference
providers: [cursor, gemini, vibe, qwen, antigravity, "antigravity:server", "antigravity:print"]
steps:
  - delegate: { task: Count the files, reply: Three. }
shown:
  tools: [{ name: Task }]
