about: Cursor's question is put to the user, and the call that carries it makes no row of its own.
rules: [CURSOR-5]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Ask Question, kind: other, status: pending, rawInput: { _toolName: askQuestion } }
  - request: cursor/ask_question
    params:
      toolCallId: c1
      title: Storage
      questions: [{ id: db, prompt: Which store?, options: [{ id: s, label: SQLite }, { id: f, label: Files }] }]
    answer: Files
    expect: { result: { outcome: { outcome: answered, answers: [{ questionId: db, selectedOptionIds: [f] }] } } }
  - { update: tool_call_update, params: { toolCallId: c1, status: completed } }
shown:
  questions: [{ text: Which store?, options: [SQLite, Files], message: Storage, tool: c1 }]
  tools: []
