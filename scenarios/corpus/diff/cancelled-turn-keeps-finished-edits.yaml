about: An edit that had succeeded before a cancel is still among the turn's changes.
rules: [DIFF-6, CARD-10]
evidence: reference
files:
  a.txt: A
steps:
  - prompt: Edit both.
  - edit: { path: a.txt, old: A, new: B }
  - update: tool_call
    params: { toolCallId: open, title: Edit, kind: edit, content: [{ type: diff, path: "${workspace}/b.txt", oldText: X, newText: Z }] }
  - cancel
shown:
  status: cancelled
  changes: [{ old: A, new: B }]
