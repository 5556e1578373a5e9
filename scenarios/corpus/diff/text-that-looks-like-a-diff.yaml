about: File text that resembles diff headers, or Cursor's markers, is only text when another agent sends it.
rules: [DIFF-1, DIFF-4, DIFF-2]
evidence: reference
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Edit two patches
      kind: edit
      status: completed
      content:
        - { type: diff, path: "${workspace}/a.patch", oldText: "-- /dev/null", newText: "++ b/x\n@@ é 日本\n" }
        - { type: diff, path: "${workspace}/b.patch", oldText: "-- a/x\n", newText: "++ /dev/null" }
shown:
  - rule: DIFF-2
    changes:
      - { change: modified, hunks: [{ lines: ["--- /dev/null", "+++ b/x\n", "+@@ é 日本\n"] }] }
      - { change: modified, old: "-- a/x\n", new: "++ /dev/null" }
  - tools: [{ diffs: { $length: 2 } }]
