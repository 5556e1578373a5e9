about: A report of a subagent is not refused as malformed for the shape of its `subagentType`.
rules: [CURSOR-8]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - let: { types: [explore, { custom: reviewer }, { custom: { unspecified: {} } }] }
  - repeat: 3
    steps:
      - request: cursor/task
        params: { toolCallId: "c${n}", description: Map the code, prompt: List the modules, subagentType: "${types[n - 1]}" }
        expect: { $any_of: [{ error: null }, { error: { code: -32601 } }] }
  - say: Mapped.
shown:
  reply: Mapped.
