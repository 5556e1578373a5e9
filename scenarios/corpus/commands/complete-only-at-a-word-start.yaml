about: A slash inside a word completes to nothing.
rules: [COMMANDS-4]
evidence: reference
steps:
  - new_session
  - act: { act: complete, text: and/c }
shown:
  completions: []
