about: A turn can stop with `refusal`, and the user can tell it from one that was completed.
rules: [PROMPT-4, PROMPT-5]
evidence: spec
steps:
  - say: I cannot help with that.
  - end: refusal
shown:
  - stop: refusal
  - { rule: PROMPT-5, status: refused }
