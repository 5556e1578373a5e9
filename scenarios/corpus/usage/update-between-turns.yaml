about: An update that follows the end of a turn belongs to that turn, and not to the next.
rules: [USAGE-4, USAGE-2]
evidence: reference
steps:
  - prompt: First.
  - usage: { input: 100, output: 7, total: 107, context_used: 40, context_size: 8000, cost: 0.2 }
  - end
  - update: usage_update
    params: { used: 107, size: 8000 }
  # An answer shows that the client has read the update before the next prompt.
  - request: _sync
    force: true
  - prompt: Second.
shown:
  turns:
    - usage: { total_tokens: 107, context_used: 107, session_cost: 0.2 }
    - usage: { context_used: null, session_cost: null }
