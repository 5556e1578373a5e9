about: A build that waits for ever on its drain request gets an answer in each turn, not only the first.
rules: [QWEN-31]
evidence: { report: "https://github.com/QwenLM/qwen-code/pull/4925" }
providers: [qwen]
steps:
  - prompt: First.
  - request: craft/drainMidTurnQueue
    params: { sessionId: "${session}" }
    expect: &answered { $any_of: [{ error: { code: -32601 } }, { result: { messages: { $present: true } } }] }
  - prompt: Second.
  - request: craft/drainMidTurnQueue
    params: { sessionId: "${session}" }
    expect: *answered
