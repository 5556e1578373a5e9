about: A zero in a later update replaces the earlier figure, as after the context is cleared.
rules: [USAGE-2, USAGE-4]
evidence: reference
steps:
  - usage: { context_used: 900, context_size: 8000, cost: 0.5 }
  - usage: { context_used: 0, context_size: 8000, cost: 0 }
shown:
  usage: { context_used: 0, session_cost: { $any_of: [0, 0.0] } }
