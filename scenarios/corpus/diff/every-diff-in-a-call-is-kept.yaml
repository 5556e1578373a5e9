about: A call that changes three files shows three diffs, whatever stands between them.
rules: [DIFF-1, DIFF-6]
evidence: spec
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Rename a function
      kind: edit
      status: completed
      content:
        - { type: diff, path: "${workspace}/a.txt", oldText: "one\n", newText: "ONE\n" }
        - { type: content, content: { type: text, text: And its callers. } }
        - { type: diff, path: "${workspace}/b.txt", oldText: "one\n", newText: "ONE\n" }
        - { type: diff, path: "${workspace}/c.txt", oldText: "two\n", newText: "TWO\n" }
shown:
  - tools:
      - diffs:
          $unordered: &all
            - { path: "${workspace}/a.txt", old: "one\n", new: "ONE\n" }
            - { path: "${workspace}/b.txt", old: "one\n", new: "ONE\n" }
            - { path: "${workspace}/c.txt", old: "two\n", new: "TWO\n" }
  - rule: DIFF-6
    changes: *all
