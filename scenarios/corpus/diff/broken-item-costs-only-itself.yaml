about: A diff without a path or new text does not take its neighbours with it, or pass for an emptied file.
rules: [DIFF-6, DIFF-4]
evidence: reference
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Edit
      kind: edit
      status: completed
      content:
        - { type: diff, oldText: a, newText: b }
        - { type: diff, path: "${workspace}/a.txt", oldText: a }
        - { type: sketch, path: "${workspace}/b.txt", oldText: a, newText: b }
        - { type: diff, path: "${workspace}/c.txt", oldText: a, newText: b }
shown:
  changes: [{ path: "${workspace}/c.txt", old: a, new: b }]
