about: A limit and its reset are also found in an error's data, where a time wins over a wait.
rules: [LIMITS-2, LIMITS-3]
evidence: reference
steps:
  - prompt: Go.
  - { end: null, error: { code: -32603, message: Internal error, data: { details: "429 Too many requests, retry in 30s" } } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: Failed, data: { reason: QUOTA_EXHAUSTED, quotaResetDelay: 5h3m2.5s } } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: Quota reached, data: { quotaResetDelay: 5h, quotaResetTimeStamp: "2027-03-04T09:30:00Z" } } }
shown:
  turns:
    - { status: limited, retry_after: 30 }
    - { status: limited, retry_after: 18182.5 }
    - { status: limited, retry_at: "2027-03-04T09:30:00Z" }
