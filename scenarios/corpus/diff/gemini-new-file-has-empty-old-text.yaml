about: A new file's diff, whose old text is empty and not null, is kept.
rules: [GEMINI-30]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: tool_call
    params:
      toolCallId: write_file__write_file_1_0
      title: Writing to new.txt
      kind: edit
      status: completed
      content: [{ type: diff, path: "${workspace}/new.txt", oldText: "", newText: "hello\n", _meta: { kind: add } }]
shown:
  - tools: [{ diffs: [{ path: "${workspace}/new.txt", old: { $any_of: [null, ""] }, new: "hello\n" }] }]
  - rule: DIFF-6
    changes: [{ path: "${workspace}/new.txt", old: { $any_of: [null, ""] }, new: "hello\n" }]
  - rule: CARD-1
    changes: [{ change: added }]
    tools: [{ name: Write }]
