about: Qwen's reads get the lines that they ask for, and a null `line` or any rawOutput does no harm.
rules: [QWEN-14]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - update: tool_call
    params: { toolCallId: call_1, title: ReadFile, kind: read, status: in_progress, locations: [{ path: "${workspace}/notes.txt", line: null }] }
  - request: fs/read_text_file
    params: { path: "${workspace}/notes.txt", limit: 1000 }
    expect: { result: { content: { $regex: '^alpha\nbeta\ngamma\n?$' } } }
  - update: tool_call_update
    params: { toolCallId: call_1, status: completed, rawOutput: "" }
  - update: tool_call
    params: { toolCallId: call_2, title: ReadFile, kind: read, status: in_progress, locations: [{ path: "${workspace}/notes.txt", line: 0 }] }
  - request: fs/read_text_file
    params: { path: "${workspace}/notes.txt", line: 2, limit: 1 }
    expect: { result: { content: { $regex: '^beta\n?$' } } }
  - update: tool_call_update
    params: { toolCallId: call_2, status: completed, rawOutput: { lines: 1 } }
shown:
  tools: [{ status: completed, locations: ["${workspace}/notes.txt"] }, { status: completed }]
