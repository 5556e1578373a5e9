about: A call with no status is pending, and one with no kind is of kind other.
rules: [TOOL-3]
evidence: spec
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Ponder }
  # Seen while the turn runs, since a client may close open calls at its end.
  - permission: { toolCallId: c1 }
  - update: tool_call_update
    params: { toolCallId: c1, status: completed }
shown:
  - tools: [{ kind: other, status: completed }]
  - permissions: [{ tool: { status: { $any_of: [pending, null] } } }]
