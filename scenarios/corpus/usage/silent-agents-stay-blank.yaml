about: An agent that reports no usage gets no figures, not zeros.
rules: [USAGE-2]
evidence: reference
providers: [cursor, "antigravity:server"]
steps:
  - say: Done.
shown:
  reply: Done.
  usage: { $any_of: [null, { $exact: {} }] }
