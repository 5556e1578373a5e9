about: A turn can stop with `max_turn_requests`.
rules: [PROMPT-4]
evidence: spec
steps:
  - end: max_turn_requests
shown:
  stop: max_turn_requests
