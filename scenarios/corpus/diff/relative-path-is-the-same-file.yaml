about: A diff with a relative path is kept, and continues the edits of that file in the workspace.
rules: [DIFF-1, DIFF-5, CARD-2]
evidence: { recording: Mistral Vibe 3.0.2 }
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Edit, kind: edit, status: completed, content: [{ type: diff, path: src/a.txt, oldText: A, newText: B }] }
  - update: tool_call
    params: { toolCallId: c2, title: Edit, kind: edit, status: completed, content: [{ type: diff, path: "${workspace}/src/a.txt", oldText: B, newText: C }] }
  - update: tool_call
    params: { toolCallId: c3, title: Edit, kind: edit, status: completed, content: [{ type: diff, path: ./lib/../src/a.txt, oldText: C, newText: D }] }
shown:
  - tools: { $contains: { id: c1, diffs: [{ path: { $regex: 'src/a\.txt$' }, old: A, new: B }] } }
  - rule: DIFF-5
    changes: [{ path: "${workspace}/src/a.txt", old: A, new: D }]
