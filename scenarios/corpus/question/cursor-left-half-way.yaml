about: Cursor's questions are skipped when the user declines half-way, and cancelled with the turn.
rules: [QUESTION-4, CURSOR-4]
evidence: { report: "https://cursor.com/docs/cli/acp.md" }
providers: [cursor]
steps:
  - request: cursor/ask_question
    params: &two
      toolCallId: c1
      questions:
        - { id: db, prompt: Which store?, options: [{ id: s, label: SQLite }] }
        - { id: port, prompt: Which port?, options: [{ id: a, label: "80" }] }
    answer: [SQLite]
    choose: reject
    expect: { result: { outcome: { outcome: { $any_of: [skipped, cancelled] } } } }
  - if: answer.error and answer.error.code == -32601
    skip: the client does not take `cursor/ask_question`, which is optional
  - request: cursor/ask_question
    params: *two
    as: again
    choose: nothing
  - answer: [SQLite]
  - cancel
  - wait: again
    rule: CURSOR-4
    expect: { result: { outcome: { outcome: cancelled } } }
