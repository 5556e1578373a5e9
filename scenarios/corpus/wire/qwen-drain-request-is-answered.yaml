about: Qwen's drain request has no underscore, and gets -32601 or a list of messages.
rules: [QWEN-2]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - update: tool_call
    params: { toolCallId: call_1, title: "Glob: '*.txt'", kind: search, status: completed }
  - request: craft/drainMidTurnQueue
    params: { sessionId: "${session}", todoStopGuardWatchQueuedPrompt: true }
    expect: { $any_of: [{ error: { code: -32601 } }, { result: { messages: { $present: true } } }] }
  - say: Done.
shown:
  reply: Done.
