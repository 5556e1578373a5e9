about: The diffs of a call of kind delete are deletions, even without old or new text.
rules: [DIFF-6, DIFF-4]
evidence: reference
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Delete two files
      kind: delete
      status: completed
      content:
        - { type: diff, path: "${workspace}/a.txt", oldText: "a\n", newText: "" }
        - { type: diff, path: "${workspace}/b.txt" }
shown:
  changes:
    - { change: deleted, old: "a\n", new: "", hunks: [{ old_start: 1, new_start: 0, lines: ["-a\n"] }] }
    - { path: "${workspace}/b.txt", change: deleted, old: null, hunks: [] }
