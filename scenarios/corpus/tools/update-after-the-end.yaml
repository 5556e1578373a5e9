about: A call may be born finished, and still take an update.
rules: [CARD-4, TOOL-1]
evidence: reference
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Fetch, kind: fetch, status: completed }
  - update: tool_call_update
    params: { toolCallId: c1, content: [{ type: content, content: { type: text, text: The page. } }] }
shown:
  tools: [{ status: completed, output: { $contains: The page. } }]
