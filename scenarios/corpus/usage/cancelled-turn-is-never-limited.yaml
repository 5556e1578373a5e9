about: A turn that the user cancelled is cancelled, even if it ends with a limit's error.
rules: [LIMITS-1]
evidence: reference
steps:
  - prompt: Go.
  - cancel
  - end:
    error: { code: 429, message: "Rate limit exceeded, retry in 5s." }
shown:
  status: cancelled
  retry_after: null
