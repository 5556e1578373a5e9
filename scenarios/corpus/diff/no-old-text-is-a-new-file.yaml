about: Null or absent old text is a new file, and empty old text is a file that was empty.
rules: [DIFF-1, DIFF-2]
evidence: spec
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Write four files
      kind: edit
      status: completed
      content:
        - { type: diff, path: "${workspace}/null.txt", oldText: null, newText: "a\nb\n" }
        - { type: diff, path: "${workspace}/absent.txt", newText: "a\n" }
        - { type: diff, path: "${workspace}/was-empty.txt", oldText: "", newText: "a\n" }
        - { type: diff, path: "${workspace}/.keep", newText: "" }
shown:
  - tools:
      - diffs:
          $unordered:
            - { path: "${workspace}/null.txt", change: added, new: "a\nb\n" }
            - { path: "${workspace}/absent.txt", change: added, new: "a\n" }
            - { path: "${workspace}/was-empty.txt", change: modified, new: "a\n" }
            - { path: "${workspace}/.keep", change: added, new: "" }
  - rule: DIFF-2
    changes:
      - { old: null, hunks: [{ old_start: 0, new_start: 1, lines: ["+a\n", "+b\n"] }] }
      - { old: null }
      - { old: "", hunks: [{ old_start: 0, new_start: 1, lines: ["+a\n"] }] }
      - { old: null, hunks: [] }
