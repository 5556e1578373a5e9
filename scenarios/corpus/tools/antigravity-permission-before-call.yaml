about: A call has one row, whether its permission comes before or after it is announced.
rules: [AGY-30, CARD-4]
evidence: { report: "https://github.com/k4han/k41-agent" }
providers: ["antigravity:server"]
steps:
  - permission: { toolCallId: c1, title: make check, kind: execute, status: pending }
  - { update: tool_call, params: { toolCallId: c1, title: make check, kind: execute, status: in_progress } }
  - { update: tool_call_update, params: { toolCallId: c1, status: completed } }
  - { update: tool_call, params: { toolCallId: c2, title: make docs, kind: execute, status: pending } }
  - permission: { toolCallId: c2, title: make docs, kind: execute, status: pending }
  - { update: tool_call_update, params: { toolCallId: c2, status: completed } }
shown:
  tools: [{ title: make check, status: completed }, { title: make docs, status: completed }]
