about: Gemini marks its write to an empty file as `add`. The diff is kept, and is an edit of a file that was there.
rules: [GEMINI-30, DIFF-1]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
files:
  empty.txt: ""
steps:
  - request: fs/read_text_file
    params: { path: "${workspace}/empty.txt" }
  - update: tool_call
    params:
      toolCallId: write_file__write_file_1_0
      title: Writing to empty.txt
      kind: edit
      status: completed
      content: [{ type: diff, path: "${workspace}/empty.txt", oldText: "", newText: "hello\n", _meta: { kind: add } }]
shown:
  - tools: [{ diffs: [{ new: "hello\n" }] }]
  - rule: DIFF-6
    changes: [{ new: "hello\n" }]
  - rule: CARD-1
    changes: [{ change: modified, old: "" }]
    tools: [{ name: Edit }]
