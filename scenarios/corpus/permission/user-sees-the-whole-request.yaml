about: A permission is shown with its whole input, and a write with the text that it would replace.
rules: [POLICY-2, DIFF-3]
evidence: reference
files: { a.txt: "old\n" }
steps:
  - permission: { toolCallId: c1, title: Write a.txt, kind: edit, rawInput: { path: a.txt, content: "new\n", mode: 420 } }
    expect: allowed
shown:
  permissions:
    - raw_input: { path: a.txt, content: "new\n", mode: 420 }
      tool: { diffs: [{ old: "old\n", new: "new\n" }] }
