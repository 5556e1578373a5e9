about: When `session/new` fails, the message that needed the session is not sent.
rules: [PROMPT-1]
evidence: spec
steps:
  - new_session:
    steps:
      - act: { act: prompt, text: Hello. }
      - pause: 20
    error: { code: -32603, message: Too many sessions }
