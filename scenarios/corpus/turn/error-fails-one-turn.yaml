about: An error with a code of the agent's own is shown, and the session takes the next prompt.
rules: [ERR-5, CHAT-11]
evidence: spec
steps:
  - prompt: First.
  - say: Looking
  - end:
    error: { code: 7001, message: The model is unavailable }
  - prompt: Second.
  - say: Done.
shown:
  turns:
    - { status: failed, error: { message: { $contains: model is unavailable } } }
    - { reply: Done., stop: end_turn, error: null }
