about: Qwen's questions come as a permission request, and the answers go beside `outcome`.
rules: [QUESTION-5, QWEN-5, QWEN-6]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - permission:
      toolCallId: call_1
      title: Ask user 1 question
      rawInput:
        questions:
          - { question: Which language?, options: [{ label: Rust }, { label: Go }], multiSelect: false }
    params:
      options:
        - { optionId: proceed_once, name: Submit, kind: allow_once }
        - { optionId: cancel, name: Cancel, kind: reject_once }
    answer: Go
    expect: { choice: allow_once, result: { answers: { "0": Go } } }
shown:
  questions: [{ text: Which language?, options: [Rust, Go] }]
