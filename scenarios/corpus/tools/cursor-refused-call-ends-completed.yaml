about: A command that the user refused is not shown as a success, though it ends `completed`.
rules: [CURSOR-12]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - update: tool_call
    params: { toolCallId: c1, title: "`make clean`", kind: execute, status: in_progress, rawInput: { command: make clean } }
  - permission: { toolCallId: c1, title: "`make clean`", kind: execute, status: pending }
    choose: reject
    expect: rejected
  - { update: tool_call_update, params: { toolCallId: c1, status: completed } }
shown:
  tools: [{ outcome: { $any_of: [refused, failed] } }]
