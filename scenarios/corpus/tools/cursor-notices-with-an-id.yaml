about: The three methods that Cursor documents as notifications are answered when they come with an id.
rules: [CURSOR-3]
evidence: { report: "https://cursor.com/docs/cli/acp.md" }
providers: [cursor]
steps:
  - request: cursor/update_todos
    params: { toolCallId: c1, todos: [{ id: a, content: Draw a kite, status: pending }], merge: false }
    background: true
  - request: cursor/task
    params: { toolCallId: c2, description: Find colours, prompt: List the colours, subagentType: explore }
    background: true
  - request: cursor/generate_image
    params: { toolCallId: c3, description: A blue kite, filePath: "${workspace}/kite.png" }
    background: true
  - say: Drawn.
shown:
  - reply: Drawn.
  - rule: CURSOR-7
    plan: [{ content: Draw a kite, status: pending }]
