about: An update of the status alone keeps the call's title, kind and input.
rules: [BUG-25]
evidence: { report: "https://github.com/iOfficeAI/AionUi/pull/2669" }
steps:
  - update: tool_call
    params: { toolCallId: t1, title: Read a file, kind: read, rawInput: { path: "${workspace}/a.txt" } }
  - update: { sessionUpdate: tool_call_update, toolCallId: t1, status: completed }
shown:
  - tools: [{ title: Read a file, kind: read, status: completed }]
  - rule: CARD-4
    tools: [{ input: { $any_of: [null, { $contains: a.txt }] } }]
