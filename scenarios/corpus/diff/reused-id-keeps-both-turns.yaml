about: An agent that numbers its calls afresh in each turn gets each edit in its own turn.
rules: [DIFF-6, CARD-9]
evidence: reference
steps:
  - prompt: First.
  - update: tool_call
    params: { toolCallId: c1, title: Edit, kind: edit, status: completed, content: [{ type: diff, path: "${workspace}/a", oldText: A, newText: B }] }
  - prompt: Second.
  - update: tool_call
    params: { toolCallId: c1, title: Edit, kind: edit, content: [{ type: diff, path: "${workspace}/b", oldText: X, newText: Z }] }
  - update: tool_call_update
    params: { toolCallId: c1, status: completed }
shown:
  turns: [{ changes: [{ old: A, new: B }] }, { changes: [{ old: X, new: Z }] }]
