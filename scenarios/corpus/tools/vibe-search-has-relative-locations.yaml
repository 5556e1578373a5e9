about: A recursive grep is a search whose locations are resolved against the workspace.
rules: [VIBE-19]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - update: tool_call
    params: { toolCallId: effect-1, title: "Grepping 'beta'", kind: search, status: in_progress, rawInput: { pattern: beta, path: ., maxMatches: null } }
  - update: tool_call_update
    params: { toolCallId: effect-1, status: completed, content: [{ type: content, content: { type: text, text: "./notes.txt:2:beta\n" } }], locations: [{ path: notes.txt, line: 2 }] }
shown:
  tools: [{ name: Grep, input: beta, locations: ["${workspace}/notes.txt"] }]
