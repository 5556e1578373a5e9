about: A cancelled turn counts as cancelled when the agent answers it with an error.
rules: [CHAT-9, BUG-21]
evidence: reference
steps:
  - cancel
  - end:
    error: { code: -32603, message: The operation was aborted }
shown:
  status: cancelled
