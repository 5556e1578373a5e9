about: A write whose call sent its own diff is not credited to a later call that has none.
rules: [DIFF-3]
evidence: reference
files:
  a.txt: "A\n"
steps:
  - edit: { path: a.txt, old: A, new: B }
  - update: tool_call
    params: { toolCallId: later, title: Edit, kind: edit, status: completed, rawInput: { path: a.txt } }
shown:
  changes: [{ old: "A\n", new: "B\n" }]
