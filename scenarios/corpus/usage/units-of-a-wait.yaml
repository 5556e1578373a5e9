about: A wait may have decimals, milliseconds and unit words, and a number with no unit of time is none.
rules: [LIMITS-3]
evidence: reference
steps:
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "rate limit, retry in 2.5s" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "rate limit, retry in 400ms" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "quota reached, reset in 2 days, 3 hours" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "rate limit, try again in 1 minute and 5 seconds" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "rate limit after 3 attempts" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "rate limit: failed after 9s, retry in 20s" } }
shown:
  turns:
    - { status: limited, retry_after: 2.5 }
    - { status: limited, retry_after: 0.4 }
    - { status: limited, retry_after: 183600 }
    - { status: limited, retry_after: 65 }
    - { status: limited, retry_after: 3600 }
    - { status: limited, retry_after: 20 }
