about: A turn that reports no usage does not show the figures of the turn before.
rules: [USAGE-2]
evidence: reference
steps:
  - prompt: First.
  - usage: { input: 100, output: 7, total: 107, context_used: 107, context_size: 8000, cost: 0.2 }
  - prompt: Second.
  - say: Done.
shown:
  turns:
    - usage: { total_tokens: 107, context_used: 107, session_cost: 0.2, currency: USD }
    - usage: { $exact: {} }
