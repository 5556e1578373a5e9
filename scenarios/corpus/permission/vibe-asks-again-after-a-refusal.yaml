about: A refused command comes back under a new id, and that request is answered too.
rules: [VIBE-13]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - update: tool_call
    params: { toolCallId: effect-1, title: "bash: touch a.txt", kind: execute, status: in_progress }
  - permission: { toolCallId: effect-1 }
    choose: reject
    expect: rejected
  - update: tool_call_update
    params: { toolCallId: effect-1, status: failed, rawOutput: { type: failure, error: { code: tool_denied, message: Denied } } }
  - update: tool_call
    params: { toolCallId: effect-2, title: "bash: touch a.txt", kind: execute, status: in_progress }
  - permission: { toolCallId: effect-2 }
    choose: reject
    expect: rejected
