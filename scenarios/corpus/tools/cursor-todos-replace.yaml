about: Todos that are not a merge replace the list, and the call that carries them makes no row.
rules: [CURSOR-7]
evidence: { report: "https://cursor.com/docs/cli/acp.md" }
providers: [cursor]
steps:
  - notify: cursor/update_todos
    params: { toolCallId: c1, merge: false, todos: [{ id: a, content: Add a test, status: pending }] }
  - update: tool_call
    params: { toolCallId: c2, title: Update TODOs, kind: other, status: completed, rawInput: { _toolName: updateTodos } }
  - request: cursor/update_todos
    params: { toolCallId: c2, merge: false, todos: [{ id: b, content: Start again, status: in_progress }] }
    expect: result
shown:
  plan: [{ content: Start again, status: in_progress }]
  tools: []
