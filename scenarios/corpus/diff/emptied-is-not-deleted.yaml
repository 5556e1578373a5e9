about: An edit that leaves no text has emptied the file, and has not deleted it.
rules: [DIFF-4, DIFF-2]
evidence: reference
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Clear the log
      kind: edit
      status: completed
      content: [{ type: diff, path: "${workspace}/log.txt", oldText: "a\nb\n", newText: "" }]
shown:
  - tools: [{ diffs: [{ change: modified, old: "a\nb\n", new: "" }] }]
  - rule: DIFF-2
    changes: [{ hunks: [{ old_start: 1, new_start: 0, lines: ["-a\n", "-b\n"] }] }]
