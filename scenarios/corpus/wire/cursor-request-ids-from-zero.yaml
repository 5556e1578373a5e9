about: Requests numbered from 0 are all answered, though the client has used the same numbers itself.
rules: [CURSOR-2]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - repeat: 4
    steps:
      - permission: { toolCallId: "call-${n}", title: "`make part${n}`", kind: execute }
        id: ${n - 1}
        choose: allow
        expect: allowed
  - say: Built.
shown:
  reply: Built.
  stop: end_turn
