about: An edit that ends or is corrected during a later turn changes the turn that started it.
rules: [CARD-9, DIFF-6]
evidence: reference
steps:
  - prompt: First.
  - update: tool_call
    params: { toolCallId: c1, title: Edit, kind: edit, content: [{ type: diff, path: "${workspace}/a", oldText: A, newText: B }] }
  - prompt: Second.
  - update: tool_call_update
    params: { toolCallId: c1, status: completed }
  - update: tool_call_update
    params: { toolCallId: c1, content: [{ type: diff, path: "${workspace}/a", oldText: A, newText: C }] }
shown:
  tools: [{ turn: 1, outcome: succeeded }]
  turns: [{ changes: [{ old: A, new: C }] }, { changes: [] }]
