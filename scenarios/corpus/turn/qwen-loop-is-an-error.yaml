about: A detected loop fails the prompt, and the same session takes the next one.
rules: [QWEN-22]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - prompt: Find the notes.
  - update: tool_call
    params: { toolCallId: call_1, title: Glob, kind: search, status: failed }
  - end:
    error: { code: -32603, message: Loop protection stopped this turn., data: { code: LOOP_DETECTED, errorKind: loop_detected } }
  - prompt: Look in docs.
    expect: { sessionId: "${session}" }
  - say: Found.
shown:
  turns: [{ error: { $contains: Loop protection } }, { reply: Found. }]
