about: Gemini marks any diff with empty old text as `add`, but a file that the client has read as empty was there.
rules: [DIFF-3]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
files:
  empty.txt: ""
steps:
  - request: fs/read_text_file
    params: { path: "${workspace}/empty.txt" }
  - update: tool_call
    params:
      toolCallId: write_file__1
      title: Writing to empty.txt
      kind: edit
      status: completed
      content: [{ type: diff, path: "${workspace}/empty.txt", oldText: "", newText: "hello\n", _meta: { kind: add } }]
shown:
  changes: [{ change: modified, old: "" }]
