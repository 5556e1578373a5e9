about: Antigravity's question can carry only an option, so other text is refused and declining picks none.
rules: [QUESTION-6, AGY-28]
evidence: reference
providers: ["antigravity:server"]
steps:
  - permission: { toolCallId: interaction_1, title: Which store?, rawInput: {} }
    params: &options
      options:
        - { optionId: "1", name: SQLite, kind: allow_once }
        - { optionId: "2", name: Files, kind: allow_once }
    answer: [Postgres, " Files "]
    expect: { result: { outcome: { optionId: "2" } } }
  - permission: { toolCallId: interaction_2, title: Which spare store?, rawInput: {} }
    params: *options
    choose: reject
    expect: cancelled
shown:
  questions: [{ text: Which store?, options: [SQLite, Files], free_text: false }, {}]
  errors: [{ act: answer }]
