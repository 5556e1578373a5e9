about: Calls that get no update after a cancel stop running, and do not count as successes.
rules: [CURSOR-24, CARD-10]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - { update: tool_call, params: { toolCallId: c1, title: Read a.txt, kind: read, status: completed } }
  - { update: tool_call, params: { toolCallId: c2, title: "`make`", kind: execute, status: in_progress } }
  - { update: tool_call, params: { toolCallId: c3, title: Edit File, kind: edit, status: pending, rawInput: {} } }
  - cancel
shown:
  stop: cancelled
  tools:
    - { outcome: succeeded }
    - { outcome: { $any_of: [unfinished, failed, refused] } }
    - { outcome: { $any_of: [unfinished, failed, refused] } }
