about: A cancel leaves no question, plan or permission unanswered, though the first two name no session.
rules: [CURSOR-4, CHAT-9]
evidence: { report: "https://cursor.com/docs/cli/acp.md" }
providers: [cursor]
steps:
  - request: cursor/ask_question
    params:
      toolCallId: c1
      questions: [{ id: db, prompt: Which store?, options: [{ id: s, label: SQLite }, { id: f, label: Files }] }]
    as: question
    choose: nothing
  - request: cursor/create_plan
    params: { toolCallId: c2, plan: 1. Add a map, todos: [] }
    as: plan
    choose: nothing
  - permission: { toolCallId: c3, title: "`make`", kind: execute }
    as: command
    choose: nothing
  - cancel
  - wait: question
  - wait: plan
  - wait: command
    expect: cancelled
  - check: ["${question.result}", "${plan.result}"]
    rule: CURSOR-5
    expect: [{ outcome: { outcome: cancelled } }, { outcome: { outcome: cancelled } }]
shown:
  stop: cancelled
