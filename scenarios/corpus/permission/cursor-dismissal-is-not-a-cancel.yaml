about: Cursor plays on after a `cancelled` permission, so stopping the turn takes a `session/cancel`, best sent first.
rules: [CURSOR-25]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - prompt: Clean up.
  - permission: { toolCallId: c1, title: "`make clean`", kind: execute }
    as: clean
    choose: nothing
  - act: { act: cancel }
  - wait: clean
    expect: cancelled
  - check: ${'the prompt' if request.params.prompt else 'the cancel'}
    rule: CHAT-9
    expect: the cancel # was the last message ahead of that answer
  - await: session/cancel
shown:
  stop: cancelled
