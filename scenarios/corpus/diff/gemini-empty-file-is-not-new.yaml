about: Empty old text that Gemini marks as `modify` belongs to a file that was there.
rules: [GEMINI-30, DIFF-1]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
files:
  empty.txt: ""
steps:
  - update: tool_call
    params:
      toolCallId: write_file__write_file_1_0
      title: Writing to empty.txt
      kind: edit
      status: completed
      content: [{ type: diff, path: "${workspace}/empty.txt", oldText: "", newText: "hello\n", _meta: { kind: modify } }]
shown:
  - tools: [{ diffs: [{ new: "hello\n" }] }]
  - rule: DIFF-6
    changes: [{ new: "hello\n" }]
  - rule: CARD-1
    changes: [{ change: modified, old: "" }]
    tools: [{ name: Edit }]
