about: A to-do list is an ordinary call that asks permission, with no `plan` update.
rules: [GEMINI-21]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: tool_call
    params: { toolCallId: write_todos__write_todos_1_0, title: Set 3 todo(s), kind: other, status: pending, content: [] }
  - permission: { toolCallId: write_todos__write_todos_1_0, title: Set 3 todo(s), kind: other }
    params:
      options:
        - { optionId: proceed_always, name: Allow for this session, kind: allow_always }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    expect: allowed
  - update: tool_call_update
    params: { toolCallId: write_todos__write_todos_1_0, status: completed, content: [] }
shown:
  tools: [{ title: Set 3 todo(s), status: completed }]
