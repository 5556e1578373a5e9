about: Making a diff from a call's input must not read a file outside the workspace.
rules: [DIFF-3]
evidence: reference
files:
  ../private/key.txt: canary
steps:
  - permission: { toolCallId: c1, title: Write, kind: edit, rawInput: { path: "${outside}/private/key.txt", content: x } }
    choose: reject
shown:
  tools: [{ $not: { $contains: canary } }]
