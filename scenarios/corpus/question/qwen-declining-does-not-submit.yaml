about: A declined question is not submitted with no answers.
rules: [QWEN-6]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - permission:
      toolCallId: call_1
      title: Ask user 1 question
      rawInput:
        questions: [{ question: Which language?, header: Language, options: [{ label: Rust }, { label: Go }] }]
      _meta: { toolName: ask_user_question, qwenInteractionKind: user_question }
    params:
      options:
        - { optionId: proceed_once, name: Submit, kind: allow_once }
        - { optionId: cancel, name: Cancel, kind: reject_once }
    choose: reject
    expect: rejected
