about: Gemini's limits wait a minute, or an hour for a daily quota, unless they state a wait.
rules: [LIMITS-4]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - prompt: Go.
  - { end: null, error: { code: 429, message: Slow down. } }
  - prompt: Go.
  - { end: null, error: { code: 500, message: Usage limit hit. } }
  - prompt: Go.
  - { end: null, error: { code: 429, message: You have exhausted your daily quota on this model. } }
  - prompt: Go.
  - { end: null, error: { code: 429, message: Over GenerateRequestsPerDayPerProject. } }
  - prompt: Go.
  - { end: null, error: { code: 429, message: Please retry in 12s. } }
  - prompt: Go.
  - { end: null, error: { code: 500, message: terminated } }
shown:
  turns:
    - { status: limited, retry_after: 60 }
    - { status: limited, retry_after: 60 }
    - { status: limited, retry_after: 3600 }
    - { status: limited, retry_after: 3600 }
    - { status: limited, retry_after: 12 }
    - { status: failed, retry_after: null }
