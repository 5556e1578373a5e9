about: An answer of the wrong shape is refused, and the same question still waits.
rules: [QUESTION-6]
evidence: reference
providers: [cursor]
steps:
  - request: cursor/ask_question
    params:
      questions: [{ id: db, prompt: Which store?, options: [{ id: s, label: SQLite }, { id: f, label: Files }] }]
    answer: [null, "", [], [null], [[SQLite]], { label: SQLite }, [SQLite, Files], [Files]]
    expect: { result: { outcome: { answers: [{ selectedOptionIds: [f] }] } } }
shown:
  errors: { $length: 7 }
