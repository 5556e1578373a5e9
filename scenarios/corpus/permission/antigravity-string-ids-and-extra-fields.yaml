about: A request with a string id, unknown fields and a status that has gone back is answered under that string.
rules: [AGY-16, AGY-18]
evidence: { report: "https://github.com/ugurboz/openchef" }
providers: [antigravity]
steps:
  - update: tool_call
    params: { toolCallId: call_42, name: run_command, args: &input { CommandLine: make check }, status: in_progress, kind: execute, title: make check, rawInput: *input }
  - permission: { sessionUpdate: tool_call, toolCallId: call_42, name: run_command, args: *input, status: pending, kind: execute, title: make check, rawInput: *input }
    id: "1"
    params:
      options: [{ optionId: allow, name: Allow, kind: allow_once }, { optionId: deny, name: Deny, kind: reject_once }]
    expect: allowed
  - { update: tool_call_update, params: { toolCallId: call_42, name: run_command, args: *input, status: completed } }
shown:
  tools: [{ title: make check, status: completed }]
