about: A turn can stop with `cancelled` though the client sent no cancel, and that is no error.
rules: [PROMPT-4, CANCEL-5]
evidence: spec
steps:
  - say: Looking
  - end: cancelled
shown:
  - stop: cancelled
  - { rule: CANCEL-5, status: cancelled, error: null }
