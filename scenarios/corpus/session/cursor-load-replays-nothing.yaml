about: A load that replays no history still leaves a session to prompt, and the first reply is not taken for history.
rules: [CURSOR-29]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - load: earlier
  - prompt: Where were we?
    expect: { sessionId: earlier }
  - say: At the parser.
shown:
  turns: [{ prompt: Where were we?, reply: At the parser., stop: end_turn }]
