about: Changes with six lines between them share a hunk, and with seven they do not.
rules: [DIFF-2]
evidence: reference
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Edit
      kind: edit
      status: completed
      content:
        - { type: diff, path: "${workspace}/near", oldText: "a\n1\n2\n3\n4\n5\n6\nz\n", newText: "A\n1\n2\n3\n4\n5\n6\nZ\n" }
        - { type: diff, path: "${workspace}/far", oldText: "a\n1\n2\n3\n4\n5\n6\n7\nz\n", newText: "A\nB\n1\n2\n3\n4\n5\n6\n7\nZ\n" }
shown:
  changes:
    - hunks: [{ old_start: 1, new_start: 1, lines: { $length: 10 } }]
    - hunks:
        - { old_start: 1, new_start: 1, lines: ["-a\n", "+A\n", "+B\n", " 1\n", " 2\n", " 3\n"] }
        - { old_start: 6, new_start: 7, lines: [" 5\n", " 6\n", " 7\n", "-z\n", "+Z\n"] }
