about: A merge changes the todos that it names, adds new ones and keeps the rest.
rules: [CURSOR-7]
evidence: { report: "https://cursor.com/docs/cli/acp.md" }
providers: [cursor]
steps:
  - notify: cursor/update_todos
    params:
      toolCallId: c1
      merge: false
      todos: [{ id: a, content: Add a test, status: in_progress }, { id: b, content: Fix it, status: pending }]
  - notify: cursor/update_todos
    params:
      toolCallId: c2
      merge: true
      todos: [{ id: c, content: Tidy up, status: pending }, { id: a, content: Add two tests, status: completed }]
shown:
  plan:
    - { content: Add two tests, status: completed }
    - { content: Fix it, status: pending }
    - { content: Tidy up, status: pending }
