about: A request or a response that arrives in two pieces is put together, also inside an emoji.
rules: [WIRE-7, BUG-3]
evidence: spec
steps:
  - initialize:
    split: protocolVersion
  - prompt: Hello.
  - permission: Launch 🚀
    split: 🚀
    expect: result
  - say: Launched 🚀
    split: 🚀
  - end:
    split: stopReason
shown:
  reply: Launched 🚀
  stop: end_turn
