about: Vibe's code and Gemini's wording are plain failures from another agent.
rules: [LIMITS-4]
evidence: reference
steps:
  - prompt: Go.
  - { end: null, error: { code: -31001, message: Slow down. } }
  - prompt: Go.
  - { end: null, error: { code: -32603, message: "Could not parse the usage limit setting." } }
shown:
  turns:
    - { status: failed, retry_after: null }
    - { status: failed, retry_after: null }
