about: The turn fails when the agent dies, even if the client is waiting for the user.
rules: [WIRE-12, BUG-4]
evidence: spec
steps:
  - permission: Run the tests
    choose: nothing
  - exit: 1
shown:
  status: failed
