about: Qwen's questions get no partial answers, whether the user declines half-way or cancels the turn.
rules: [QUESTION-5, QWEN-6]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - permission:
      toolCallId: call_1
      rawInput: &two
        questions:
          - { question: Which language?, options: [{ label: Rust }, { label: Go }] }
          - { question: Which name?, options: [{ label: app }, { label: lib }] }
    params: &options
      options:
        - { optionId: proceed_once, name: Submit, kind: allow_once }
        - { optionId: cancel, name: Cancel, kind: reject_once }
    answer: [Go]
    choose: reject
    expect: rejected
  - prompt: Ask again.
  - permission: { toolCallId: call_2, rawInput: *two }
    params: *options
    answer: [Go, app]
  # To such a client the first answer is a choice of option, and nothing is left to cancel.
  - if: not (answer.result and answer.result.answers)
    skip: the client shows Qwen's questions as a plain permission
  - permission: { toolCallId: call_3, rawInput: *two }
    params: *options
    as: again
    choose: nothing
  - answer: [Go]
  - cancel
  - wait: again
    expect: cancelled
