about: Qwen's answers are keyed by index, so twin questions stay apart; several choices are joined, and free text is kept.
rules: [QUESTION-5, QWEN-5, QWEN-6]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - permission:
      toolCallId: call_1
      title: Ask user 3 questions
      kind: think
      rawInput:
        questions:
          - { question: Which one?, header: Language, options: [{ label: Rust, description: Use Rust. }, { label: Go, description: Use Go. }], multiSelect: false }
          - { question: Which one?, header: Checks, options: [{ label: Tests }, { label: Lint }, { label: Docs }], multiSelect: true }
          - { question: Which name?, header: Name, options: [{ label: app }, { label: lib }], multiSelect: false }
    params:
      options:
        - { optionId: proceed_once, name: Submit, kind: allow_once }
        - { optionId: cancel, name: Cancel, kind: reject_once }
    answer: [Rust, [Tests, Lint], "tool, or so"]
    expect:
      choice: allow_once
      result: { answers: { "0": Rust, "1": { $regex: "^Tests, ?Lint$" }, "2": "tool, or so" } }
shown:
  - questions: [{ options: [Rust, Go] }, { multiple: true }, { text: Which name? }]
  - rule: QUESTION-6
    permissions: []
    questions: [{ header: Language, descriptions: [Use Rust., Use Go.], tool: call_1 }, { header: Checks }, {}]
