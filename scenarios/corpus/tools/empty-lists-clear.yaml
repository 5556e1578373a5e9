about: An empty list in an update clears the content or the locations.
rules: [TOOL-2]
evidence: spec
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Search
      kind: search
      locations: [{ path: "${workspace}/a.txt" }]
      content: [{ type: content, content: { type: text, text: Working } }]
  - update: tool_call_update
    params: { toolCallId: c1, status: completed, locations: [], content: [] }
shown:
  tools: [{ status: completed, locations: { $any_of: [null, []] }, output: { $any_of: [null, ""] } }]
