about: A call's path is taken from its input before its locations, and a relative one lies in the workspace.
rules: [CARD-2, TOOL-5]
evidence: reference
steps:
  - { update: tool_call, params: { toolCallId: c1, title: Read, kind: read, rawInput: { file_path: c, filePath: b, path: a } } }
  - { update: tool_call, params: { toolCallId: c2, title: Read, kind: read, rawInput: { file_path: c, filePath: src/b } } }
  - { update: tool_call, params: { toolCallId: c3, title: Read, kind: read, rawInput: { file_path: "${workspace}/c" }, locations: [{ path: d }] } }
  - { update: tool_call, params: { toolCallId: c4, title: Read, kind: read, locations: [{ path: d, line: null }, { path: e, line: 0 }] } }
shown:
  - tools: [{ input: "${workspace}/a" }, { input: "${workspace}/src/b" }, { input: "${workspace}/c" }, { input: "${workspace}/d" }]
  - rule: TOOL-5
    tools: { $contains: { id: c4, locations: ["${workspace}/d", "${workspace}/e"] } }
