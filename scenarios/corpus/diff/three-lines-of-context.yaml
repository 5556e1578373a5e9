about: A hunk has three lines on each side of a change, and says where it starts in both texts.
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
        - { type: diff, path: "${workspace}/a", oldText: "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n", newText: "1\n2\n3\n4\n5\nsix\n7\n8\n9\n10\n" }
        - { type: diff, path: "${workspace}/b", oldText: "1\n2\n3\n4\n5\n", newText: "0\n1\n2\n3\n4\n5\n" }
        - { type: diff, path: "${workspace}/same", oldText: "1\n2\n", newText: "1\n2\n" }
shown:
  changes:
    - hunks: [{ old_start: 3, new_start: 3, lines: [" 3\n", " 4\n", " 5\n", "-6\n", "+six\n", " 7\n", " 8\n", " 9\n"] }]
    - hunks: [{ old_start: 1, new_start: 1, lines: ["+0\n", " 1\n", " 2\n", " 3\n"] }]
    - hunks: []
