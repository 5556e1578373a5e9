about: Nulls in rawInput, and a rawOutput that is an object, a failure or a string, lose no update.
rules: [VIBE-20]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - update: tool_call
    params: { toolCallId: effect-1, title: Reading a, kind: read, status: in_progress, rawInput: { filePath: a, offset: null, limit: 2000 } }
  - update: tool_call_update
    params: { toolCallId: effect-1, status: completed, rawOutput: { content: "alpha\n", requestedOffset: null, totalLines: null } }
  - update: tool_call
    params: { toolCallId: effect-2, title: Reading b, kind: read, status: in_progress }
  - update: tool_call_update
    params: { toolCallId: effect-2, status: failed, rawOutput: { type: failure, content: [], error: { code: tool_failed, message: No such file } } }
  - update: tool_call
    params: { toolCallId: effect-3, title: Reading c, kind: read, status: in_progress }
  - update: tool_call_update
    params: { toolCallId: effect-3, status: failed, rawOutput: client interrupt }
shown:
  - tools: [{ status: completed }, { status: failed }, { status: failed }]
  - rule: CARD-6
    tools: [{ output: "alpha\n" }, { output: No such file }, { output: client interrupt }]
