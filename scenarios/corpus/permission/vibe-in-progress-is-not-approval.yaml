about: A call that starts as `in_progress` is still put to the user, whose refusal counts.
rules: [VIBE-9]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - update: tool_call
    params: { toolCallId: effect-1, title: "bash: touch a.txt", kind: execute, status: in_progress, rawInput: { command: touch a.txt } }
  - permission: { toolCallId: effect-1 }
    params:
      options:
        - { optionId: allow_once, name: Allow once, kind: allow_once }
        - { optionId: allow_always, name: Allow for this session, kind: allow_always }
        - { optionId: allow_always_permanent, name: Always allow, kind: allow_always }
        - { optionId: reject_once, name: Deny, kind: reject_once }
    choose: reject
    expect: rejected
  - update: tool_call_update
    params: { toolCallId: effect-1, status: failed, rawOutput: { type: failure, error: { code: tool_denied, message: Denied, retryable: false } } }
shown:
  permissions: { $length: 1 }
  tools: [{ outcome: { $not: succeeded } }]
