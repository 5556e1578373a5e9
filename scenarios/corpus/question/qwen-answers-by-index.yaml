about: Answers are keyed by each question's index, and several choices are joined into one string.
rules: [QWEN-6, QWEN-5]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - update: tool_call
    params: { toolCallId: call_1, title: AskUserQuestion, kind: think, status: pending, rawInput: {} }
  - permission:
      toolCallId: call_1
      title: Ask user 2 questions
      content: []
      rawInput:
        questions: &questions
          - { question: Which language?, header: Language, options: [{ label: Rust }, { label: Go }], multiSelect: false }
          - { question: Which checks?, header: Checks, options: [{ label: Tests }, { label: Lint }], multiSelect: true }
      _meta: { toolName: ask_user_question, qwenInteractionKind: user_question, qwenQuestions: *questions }
    params:
      options:
        - { optionId: proceed_once, name: Submit, kind: allow_once }
        - { optionId: cancel, name: Cancel, kind: reject_once }
    answer: [Rust, [Tests, Lint]]
    expect: { choice: allow_once, result: { answers: { "0": Rust, "1": { $regex: '^Tests, ?Lint$' } } } }
