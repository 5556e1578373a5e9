about: An agent that keeps running after its stdin closes is ended by the client.
rules: [CURSOR-37, AGY-39]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor, "antigravity:server"]
client: { timers: { exit: 20 } }
steps:
  - linger
  - say: Hi.
shown:
  reply: Hi.
