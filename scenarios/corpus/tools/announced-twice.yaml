about: A second tool_call with the same id adds no row.
rules: [CARD-4]
evidence: reference
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Terminal, kind: execute, status: pending }
  - say: Running it.
  - update: tool_call
    params: { toolCallId: c1, title: make check, kind: execute, status: in_progress }
  - update: tool_call_update
    params: { toolCallId: c1, status: completed }
shown:
  tools: [{ title: make check, status: completed }]
