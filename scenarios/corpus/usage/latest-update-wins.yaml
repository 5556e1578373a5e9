about: The latest update counts even if it is smaller, and one without a cost keeps the turn's cost.
rules: [USAGE-4, USAGE-3]
evidence: reference
steps:
  - usage: { context_used: 90, context_size: 8000, cost: 0.1 }
  - usage: { context_used: 40, context_size: 8000, cost: 0.2 }
  - usage: { context_used: 55, context_size: 4000 }
shown:
  usage: { context_used: 55, context_size: 4000, session_cost: 0.2, currency: USD }
