about: An empty list of questions is a plain permission, and questions with no option to submit them are an error.
rules: [QUESTION-6, QUESTION-5]
evidence: reference
providers: [qwen]
steps:
  - permission: { toolCallId: call_1, title: Run the survey, rawInput: { questions: [] } }
    expect: { choice: allow_once, result: { answers: null } }
  - permission: { toolCallId: call_2, rawInput: { questions: [{ question: Which language?, options: [{ label: Go }] }] } }
    params:
      options:
        - { optionId: proceed_always, name: Always, kind: allow_always }
        - { optionId: cancel, name: Cancel, kind: reject_once }
    expect: { error: { code: -32602 } }
shown:
  questions: []
  permissions: { $length: 1 }
