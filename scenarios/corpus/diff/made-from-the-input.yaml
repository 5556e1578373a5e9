about: A call that has only the new text is compared with the file before the user is asked.
rules: [DIFF-3]
evidence: reference
files:
  a.txt: "A\n"
steps:
  - permission: { toolCallId: c1, title: Write, kind: edit, rawInput: { path: a.txt, content: "B\n" } }
  - files: { a.txt: "B\n" }
  - update: tool_call_update
    params: { toolCallId: c1, status: completed }
  - permission: { toolCallId: c2, title: Write, kind: edit, rawInput: { path: new.txt, content: "N\n" } }
  - files: { new.txt: "N\n" }
  - update: tool_call_update
    params: { toolCallId: c2, status: completed }
shown:
  permissions: [{ tool: { diffs: [{ old: "A\n", new: "B\n" }] } }, { tool: { diffs: [{ change: added }] } }]
  changes: [{ change: modified, old: "A\n", new: "B\n" }, { change: added, new: "N\n" }]
