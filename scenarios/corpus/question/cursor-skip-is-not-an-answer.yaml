about: When Cursor words a question as a permission, its skip option is not on offer; declining picks it, and cancelling does not.
rules: [QUESTION-6, CURSOR-6]
evidence: reference
providers: [cursor]
steps:
  - permission: { toolCallId: c1, title: Which store? }
    params: &options
      options:
        - { optionId: s, name: SQLite, kind: allow_once }
        - { optionId: f, name: Files, kind: allow_once }
        - { optionId: __ask_question_skip__, name: Skip, kind: reject_once }
    choose: reject
    expect: { result: { outcome: { optionId: __ask_question_skip__ } } }
  - { permission: { toolCallId: c2, title: Which spare store? }, params: *options, as: spare, choose: nothing }
  - cancel
  - { wait: spare, expect: cancelled }
shown:
  questions: [{ text: Which store?, options: [SQLite, Files], tool: c1 }, { text: Which spare store? }]
