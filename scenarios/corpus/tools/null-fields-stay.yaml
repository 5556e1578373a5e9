about: A null in an update leaves the field as it was.
rules: [CARD-4]
evidence: spec
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Read a.txt
      kind: read
      status: completed
      locations: [{ path: "${workspace}/a.txt" }]
      content: [{ type: content, content: { type: text, text: alpha } }]
  - update: tool_call_update
    params: { toolCallId: c1, title: null, kind: null, status: null, content: null, locations: null }
shown:
  tools: [{ title: Read a.txt, kind: read, status: completed, locations: ["${workspace}/a.txt"], output: { $contains: alpha } }]
