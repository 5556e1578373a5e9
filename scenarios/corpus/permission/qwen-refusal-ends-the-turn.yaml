about: After a refusal Qwen ends the turn with no text; the call is no success, and the next prompt goes through.
rules: [QWEN-9]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - prompt: Make a.txt.
  - permission: { toolCallId: call_1, title: touch a.txt (Run a command), kind: execute }
    params:
      options:
        - { optionId: proceed_always_project, name: "Always Allow in project: touch *", kind: allow_always }
        - { optionId: proceed_always_user, name: "Always Allow for user: touch *", kind: allow_always }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    choose: reject
    expect: rejected
  - update: tool_call_update
    params: { toolCallId: call_1, status: failed }
  - end: end_turn
  - prompt: Never mind.
  - say: All right.
shown:
  - tools: [{ status: failed, outcome: { $not: succeeded } }]
    turns: [{ reply: "" }, { reply: All right. }]
  - rule: CHAT-9
    turns: [{ status: incomplete }, { status: completed }]
