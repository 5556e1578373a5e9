about: An MCP call's permission is titled with its arguments, so the user sees the option names, which name the tool.
rules: [QWEN-25, CARD-7]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - update: tool_call
    params: { toolCallId: call_1, title: ToolCall, kind: other, status: pending, rawInput: {}, _meta: { toolName: tool_call } }
  - permission: { toolCallId: call_1, title: "{}", rawInput: {}, _meta: { toolName: mcp__demo__picture } }
    params:
      options:
        - { optionId: proceed_always_project, name: "Always Allow in project: picture", kind: allow_always }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    expect: allowed
shown:
  - permissions: [{ $contains: picture }]
  - rule: CARD-7
    tools: [{ name: mcp__demo__picture }]
