about: An approved edit that runs under a second id, while the first fails, is shown as one successful edit with its diff.
rules: [AGY-31]
evidence: { report: "https://github.com/k4han/k41-agent" }
providers: ["antigravity:server"]
files: { a.txt: "one\n" }
steps:
  - permission:
      toolCallId: c1
      title: Run edit_file?
      kind: edit
      locations: &here [{ path: "${workspace}/a.txt" }]
      content: [{ type: diff, path: "${workspace}/a.txt", oldText: "one\n", newText: "two\n" }]
  - update: tool_call
    params: { toolCallId: "${session}:3", title: Running edit_file, kind: edit, status: in_progress, locations: *here }
  - files: { a.txt: "two\n" }
  - { update: tool_call_update, params: { toolCallId: "${session}:3", status: completed } }
  - update: tool_call_update
    params: { toolCallId: c1, status: failed, rawOutput: Tool call was approved but never executed. }
shown:
  tools: [{ outcome: succeeded, diffs: [{ old: "one\n", new: "two\n" }] }]
  changes: [{ path: "${workspace}/a.txt", new: "two\n" }]
