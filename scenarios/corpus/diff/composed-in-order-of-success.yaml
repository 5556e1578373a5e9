about: Edits compose in the order in which they succeeded, not that in which they were announced.
rules: [DIFF-5]
evidence: reference
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Edit, kind: edit, content: [{ type: diff, path: "${workspace}/a.txt", oldText: B, newText: C }] }
  - update: tool_call
    params: { toolCallId: c2, title: Edit, kind: edit, status: completed, content: [{ type: diff, path: "${workspace}/a.txt", oldText: A, newText: B }] }
  - update: tool_call_update
    params: { toolCallId: c1, status: completed }
shown:
  changes: [{ old: A, new: C }]
