about: Vibe shows no sign of a cancel until its open request is answered, so the client answers without waiting.
rules: [VIBE-24]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - update: tool_call
    params: { toolCallId: effect-1, title: "bash: touch a.txt", kind: execute, status: in_progress }
  - permission: { toolCallId: effect-1 }
    as: asked
    choose: nothing
  - cancel
  - wait: asked
    expect: cancelled
  - update: tool_call_update
    params: { toolCallId: effect-1, status: failed, rawOutput: client interrupt }
shown:
  stop: cancelled
