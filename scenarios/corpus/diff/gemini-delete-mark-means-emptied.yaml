about: Gemini marks any diff with empty new text as `delete`, though the file is still there.
rules: [DIFF-4]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: tool_call
    params:
      toolCallId: write_file__1
      title: Writing to log.txt
      kind: edit
      status: completed
      content: [{ type: diff, path: "${workspace}/log.txt", oldText: "old\n", newText: "", _meta: { kind: delete } }]
shown:
  tools: [{ diffs: [{ change: modified, new: "" }] }]
