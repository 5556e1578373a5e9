about: A diff that one call repeats, in its list or in a later update, counts once.
rules: [DIFF-5]
evidence: reference
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Edit
      kind: edit
      status: completed
      content: &diffs
        - { type: diff, path: a.txt, oldText: A, newText: B }
        - { type: diff, path: "${workspace}/b.txt", oldText: A, newText: B }
        - { type: diff, path: "${workspace}/a.txt", oldText: A, newText: B }
  - update: tool_call_update
    params: { toolCallId: c1, status: completed, content: *diffs }
shown:
  changes: [{ path: "${workspace}/a.txt", revision: 1 }, { path: "${workspace}/b.txt", revision: 1 }]
