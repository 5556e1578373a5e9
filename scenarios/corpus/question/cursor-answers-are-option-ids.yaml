about: Cursor gets the ids of the chosen options, also for twin questions and labels that hold commas.
rules: [QUESTION-4, CURSOR-5]
evidence: { report: "https://cursor.com/docs/cli/acp.md" }
providers: [cursor]
steps:
  - request: cursor/ask_question
    params:
      toolCallId: c1
      title: Storage
      questions:
        - { id: main, prompt: Which store?, options: &stores [{ id: s, label: "SQLite, embedded" }, { id: f, label: Files }, { id: m, label: Memory }] }
        - { id: spare, prompt: Which store?, options: *stores, allowMultiple: true }
    answer: [Files, ["SQLite, embedded", Memory]]
    expect:
      result:
        outcome:
          outcome: answered
          answers:
            $unordered:
              - { questionId: main, selectedOptionIds: [f] }
              - { questionId: spare, selectedOptionIds: { $unordered: [s, m] } }
  - if: answer.error and answer.error.code == -32601
    skip: the client does not take `cursor/ask_question`, which is optional
shown:
  - questions: [{ text: Which store?, options: ["SQLite, embedded", Files, Memory] }, { multiple: true }]
  - rule: QUESTION-6
    questions: [{ tool: c1, message: Storage, multiple: false, free_text: true }, {}]
