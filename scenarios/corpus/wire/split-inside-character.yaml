about: A line that is cut inside a UTF-8 character arrives whole.
rules: [WIRE-7, BUG-3]
evidence: { report: "https://github.com/elizaOS/eliza/issues/30286" }
steps:
  - say: It costs 5 €.
    split: €
shown:
  reply: It costs 5 €.
