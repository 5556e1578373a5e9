about: A lack of capacity waits a minute, even where the error also speaks of quota.
rules: [LIMITS-2]
evidence: reference
steps:
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "MODEL_CAPACITY_EXHAUSTED" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "429: no capacity" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "RESOURCE_EXHAUSTED: No Capacity for this model" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "No capacity, retry in 5s" } }
shown:
  turns:
    - { status: limited, retry_after: 60 }
    - { status: limited, retry_after: 60 }
    - { status: limited, retry_after: 60 }
    - { status: limited, retry_after: 5 }
