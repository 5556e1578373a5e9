about: Vibe's code -31001 is a limit of a minute whatever its words, and its neighbour is not.
rules: [LIMITS-4]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - prompt: Go.
  - { end: null, error: { code: -31001, message: Slow down. } }
  - prompt: Go.
  - { end: null, error: { code: -31001, message: Rate limit exceeded. } }
  - prompt: Go.
  - { end: null, error: { code: -31001, message: Try again in 9s. } }
  - prompt: Go.
  - { end: null, error: { code: -31004, message: The context is too long. } }
shown:
  turns:
    - { status: limited, retry_after: 60 }
    - { status: limited, retry_after: 60 }
    - { status: limited, retry_after: 9 }
    - { status: failed, retry_after: null }
