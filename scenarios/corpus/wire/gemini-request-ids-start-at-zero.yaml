about: Gemini's request ids count from 0 through those that the client has used, and each gets its own answer.
rules: [GEMINI-29]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - repeat: 5
    steps:
      - permission: Step ${n}
        id: ${n - 1}
        expect: allowed
  - say: Done.
shown:
  reply: Done.
