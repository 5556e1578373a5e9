about: An agent that ignores the end of its stdin is ended, so that none is left running.
rules: [WIRE-11]
evidence: spec
client:
  timers: { exit: 20 }
steps:
  - say: Done.
  - linger
