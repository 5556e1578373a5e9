about: Stderr is drained from the start, also when it has no line breaks.
rules: [WIRE-6]
evidence: spec
steps:
  - initialize:
    steps: [{ stderr: "${'.' * 300000}" }]
  - say: Hi.
shown:
  reply: Hi.
