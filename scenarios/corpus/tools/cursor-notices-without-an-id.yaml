about: The same three methods get no answer when they come as true notifications.
rules: [CURSOR-3]
evidence: { report: "https://cursor.com/docs/cli/acp.md" }
providers: [cursor]
steps:
  - notify: cursor/update_todos
    params: { toolCallId: c1, todos: [{ id: a, content: Draw a kite, status: pending }], merge: false }
  - notify: cursor/task
    params: { toolCallId: c2, description: Find colours, prompt: List the colours, subagentType: explore }
  - notify: cursor/generate_image
    params: { toolCallId: c3, description: A blue kite }
  - say: Drawn.
shown:
  - reply: Drawn.
  - rule: CURSOR-7
    plan: [{ content: Draw a kite, status: pending }]
