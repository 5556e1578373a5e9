about: A turn for which Cursor reports nothing has blank usage, and not zeros.
rules: [CURSOR-26, USAGE-2]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - say: "Hello "
  - say: there.
shown:
  reply: Hello there.
  usage: { $exact: {} }
