about: Another session cannot be chosen while a turn runs.
rules: [CHAT-4]
evidence: reference
steps:
  - prompt: Test it.
  - { permission: Run the tests, as: tests, choose: nothing }
  - act: { act: select, session: earlier }
  - { choose: allow, to: tests }
  - { wait: tests, expect: allowed }
shown:
  errors: [{ act: select }]
  opened: [{ session: s1 }]
