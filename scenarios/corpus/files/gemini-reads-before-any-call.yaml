about: Gemini's first read of an edit comes before the call is announced, and is served like the second.
rules: [GEMINI-3]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
files:
  notes.txt: "beta\n"
steps:
  - request: fs/read_text_file
    params: { path: "${workspace}/notes.txt" }
    expect: { result: { content: "beta\n" } }
  - update: tool_call
    params: { toolCallId: replace__replace_1_0, title: "notes.txt: beta => BETA", kind: edit, status: pending }
  - permission: { toolCallId: replace__replace_1_0 }
    expect: allowed
  - request: fs/read_text_file
    params: { path: "${workspace}/notes.txt" }
    expect: { result: { content: "beta\n" } }
  - request: fs/write_text_file
    params: { path: "${workspace}/notes.txt", content: "BETA\n" }
    expect: result
  - update: tool_call_update
    params: { toolCallId: replace__replace_1_0, status: completed }
