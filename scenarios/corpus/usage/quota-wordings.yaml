about: Each wording of a spent quota, in any case, is a limit with a wait of an hour.
rules: [LIMITS-2]
evidence: reference
steps:
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "You have exhausted your quota." } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "QUOTA REACHED" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "Quota exceeded for this project" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "RESOURCE_EXHAUSTED" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "Rate Limit hit" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "Too Many Requests" } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "The model answered with status 429." } }
shown:
  turns:
    - { status: limited, retry_after: 3600 }
    - { status: limited, retry_after: 3600 }
    - { status: limited, retry_after: 3600 }
    - { status: limited, retry_after: 3600 }
    - { status: limited, retry_after: 3600 }
    - { status: limited, retry_after: 3600 }
    - { status: limited, retry_after: 3600 }
