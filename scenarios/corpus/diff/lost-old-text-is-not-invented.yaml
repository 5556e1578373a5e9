about: A file that the agent has already written is not taken for the old text.
rules: [DIFF-3, DIFF-6]
evidence: reference
files:
  quick.txt: "new\n"
  formatted.txt: "new, and formatted since\n"
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Write, kind: edit, status: completed, rawInput: { path: formatted.txt, content: "new\n" } }
  - permission: { toolCallId: c2, title: Write, kind: edit, rawInput: { path: quick.txt, content: "new\n" } }
  - update: tool_call_update
    params: { toolCallId: c2, status: completed }
shown:
  tools: [{ outcome: succeeded, diffs: &none { $any_of: [null, []] } }, { outcome: succeeded, diffs: *none }]
  changes: []
