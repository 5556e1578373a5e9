about: A duration, or 429 inside another number or word, does not make an error a limit.
rules: [LIMITS-2]
evidence: reference
steps:
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "failed after 9s" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "line 4291" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "port 14290 is closed" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "took 1.429 s" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "request a429f was lost" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "Could not read quota.txt, try again in 5s" } }
shown:
  turns:
    - { status: failed, retry_after: null }
    - { status: failed, retry_after: null }
    - { status: failed, retry_after: null }
    - { status: failed, retry_after: null }
    - { status: failed, retry_after: null }
    - { status: failed, retry_after: null }
