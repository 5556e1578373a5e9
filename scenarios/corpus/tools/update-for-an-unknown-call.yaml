about: An update for a call that was never announced makes its row, which the late announcement then fills in.
rules: [TOOL-4, CARD-4]
evidence: spec
steps:
  - update: tool_call_update
    params: { toolCallId: c1, status: completed, content: [{ type: content, content: { type: text, text: Found it. } }] }
  - update: tool_call_update
    params: { toolCallId: c2, status: in_progress }
  - update: tool_call
    params: { toolCallId: c2, title: Search, kind: search, status: completed }
  - permission: { toolCallId: c3, title: Go on }
    expect: result
  - update: tool_call_update
    params: { toolCallId: c3, status: completed }
shown:
  - rule: CARD-4
    tools:
      - { id: c1, status: completed, output: { $contains: Found it. } }
      - { id: c2, title: Search, status: completed }
      - { id: c3, status: completed }
