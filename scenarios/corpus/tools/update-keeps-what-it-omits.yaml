about: Each update changes its own call, and only the fields that it carries.
rules: [TOOL-1, CARD-4]
evidence: spec
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Read a.txt
      kind: read
      locations: [{ path: "${workspace}/a.txt" }]
      content: [{ type: content, content: { type: text, text: alpha } }]
  - update: tool_call
    params: { toolCallId: c2, title: Search, kind: search, status: in_progress }
  - update: tool_call_update
    params: { toolCallId: c1, status: completed }
  - update: tool_call_update
    params: { toolCallId: c2, status: failed }
  - update: tool_call_update
    params: { toolCallId: c2, title: Search for beta }
shown:
  tools:
    - { id: c1, title: Read a.txt, kind: read, status: completed, locations: ["${workspace}/a.txt"], output: { $contains: alpha } }
    - { id: c2, title: Search for beta, kind: search, status: failed }
