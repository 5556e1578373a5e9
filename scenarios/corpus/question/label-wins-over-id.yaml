about: Where one option's label is another's id, the user's pick is read as the label.
rules: [QUESTION-4]
evidence: { report: "https://cursor.com/docs/cli/acp.md" }
providers: [cursor]
steps:
  - request: cursor/ask_question
    params:
      toolCallId: c1
      questions: [{ id: n, prompt: How many workers?, options: [{ id: "1", label: "2" }, { id: "2", label: "4" }] }]
    answer: "2"
    expect: { result: { outcome: { outcome: answered, answers: [{ questionId: n, selectedOptionIds: ["1"] }] } } }
  - if: answer.error and answer.error.code == -32601
    skip: the client does not take `cursor/ask_question`, which is optional
