about: Death by a signal fails the turn, and is not reported as status 0.
rules: [BUG-4, WIRE-12]
evidence: { report: "https://github.com/openclaw/openclaw/pull/148027" }
steps:
  - say: Looking
  - exit: -9
shown:
  status: failed
  exited: { $not: { code: 0 } }
