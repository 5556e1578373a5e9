about: A wait is read after each of the usual phrases.
rules: [LIMITS-3]
evidence: reference
steps:
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "Rate limit. Refreshes in 1d" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "Rate limit. Resets in 2h" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "Rate limit. It will reset in 3m" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "Rate limit. Retry in 4s" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "Rate limit. RETRY AFTER 5S" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "Rate limit. Try again in 6m7s" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "Rate limit. Come back after 8s" } }
shown:
  turns:
    - { status: limited, retry_after: 86400 }
    - { status: limited, retry_after: 7200 }
    - { status: limited, retry_after: 180 }
    - { status: limited, retry_after: 4 }
    - { status: limited, retry_after: 5 }
    - { status: limited, retry_after: 367 }
    - { status: limited, retry_after: 8 }
