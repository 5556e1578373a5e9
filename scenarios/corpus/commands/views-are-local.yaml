about: /model, /plan, /terminals and /pending are answered by the client, and /cancel cancels the turn.
rules: [COMMANDS-1]
evidence: reference
steps:
  - prompt: Run the tests.
  - { permission: Run the tests, as: tests, choose: nothing }
  - type: /model
  - type: /plan
  - type: /terminals
  - type: /pending
  - type: /cancel
  - await: session/cancel
  - { wait: tests, expect: cancelled }
  - end: cancelled
shown:
  permissions: [{ id: 1 }, { id: 1 }]
  errors: []
  turns: [{ status: cancelled }]
