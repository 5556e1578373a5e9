about: Cursor's answer has no place for free text, so all the answers go in the reason for skipping.
rules: [QUESTION-4]
evidence: { report: "https://cursor.com/docs/cli/acp.md" }
providers: [cursor]
steps:
  - request: cursor/ask_question
    params:
      toolCallId: c1
      questions:
        - { id: db, prompt: Which store?, options: [{ id: s, label: SQLite }, { id: f, label: Files }] }
        - { id: port, prompt: Which port?, options: [{ id: a, label: "80" }] }
    answer: [SQLite, Any that is free]
    expect:
      result:
        outcome: { outcome: skipped, reason: { $all_of: [{ $contains: SQLite }, { $contains: Any that is free }] } }
  - if: answer.error and answer.error.code == -32601
    skip: the client does not take `cursor/ask_question`, which is optional
