about: A write that ends with no diff has written nothing, unless the user allowed a permission that had the diff.
rules: [CURSOR-13]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: [cursor]
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Edit File, kind: edit, rawInput: { path: "${workspace}/blocked.txt" } }
  - { update: tool_call_update, params: { toolCallId: c1, status: completed } }
  - update: tool_call
    params: { toolCallId: c2, title: Edit File, kind: edit, rawInput: { path: "${workspace}/a.txt" } }
  - permission:
      toolCallId: c2
      content: [{ type: diff, path: "${workspace}/a.txt", oldText: "one\n", newText: "two\n" }]
    choose: allow
  - { update: tool_call_update, params: { toolCallId: c2, status: completed } }
shown:
  tools: [{ outcome: failed, output: nothing written }, { outcome: succeeded }]
  changes: [{ path: "${workspace}/a.txt", new: "two\n" }]
