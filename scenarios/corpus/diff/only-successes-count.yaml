about: A call that failed, is still running, or fails after reporting success adds nothing to the turn's changes.
rules: [DIFF-6, DIFF-1]
evidence: reference
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Edit, kind: edit, status: failed, content: [{ type: diff, path: "${workspace}/a", oldText: A, newText: B }] }
  - update: tool_call
    params: { toolCallId: c2, title: Edit, kind: edit, status: in_progress, content: [{ type: diff, path: "${workspace}/b", oldText: A, newText: B }] }
  - update: tool_call
    params: { toolCallId: c3, title: Edit, kind: edit, status: completed, content: [{ type: diff, path: "${workspace}/c", oldText: A, newText: B }] }
  - update: tool_call_update
    params: { toolCallId: c3, status: failed }
  - update: tool_call
    params: { toolCallId: c4, title: Edit, kind: edit, status: completed, content: [{ type: diff, path: "${workspace}/d", oldText: A, newText: B }] }
shown:
  changes: [{ path: "${workspace}/d" }]
  tools: [&kept { diffs: { $length: 1 } }, *kept, *kept, *kept]
