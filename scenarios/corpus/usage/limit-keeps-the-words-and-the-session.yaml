about: A limit ends the turn with the agent's words and its text so far, and the next prompt works.
rules: [LIMITS-1]
evidence: reference
steps:
  - prompt: First.
  - say: I was about to
  - end:
    error: { code: -32603, message: Quota reached. Resets in 3h2m5s. }
  - prompt: Second.
  - say: Back again.
shown:
  turns:
    - { status: limited, reply: I was about to, error: { message: Quota reached. Resets in 3h2m5s. }, retry_after: 10925 }
    - { status: completed, error: null, retry_after: null }
