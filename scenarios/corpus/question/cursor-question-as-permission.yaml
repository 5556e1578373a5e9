about: A permission whose options are the answers to a question reaches the user even when all else is approved unasked.
rules: [CURSOR-6]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
client: { policy: bypass }
steps:
  - permission: { toolCallId: c1, title: Which store?, kind: other }
    params:
      options: &options
        - { optionId: s, name: SQLite, kind: allow_once }
        - { optionId: f, name: Files, kind: allow_once }
        - { optionId: __ask_question_skip__, name: Skip, kind: reject_once }
    choose: f
    answer: Files
    expect: { result: { outcome: { optionId: f } } }
  - permission: { toolCallId: c2, title: And for the cache?, kind: other }
    params: { options: *options }
    choose: reject
    expect: rejected
