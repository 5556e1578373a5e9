about: A total that is not the sum of its parts stands, and figures that grow from turn to turn are neither added nor subtracted.
rules: [USAGE-3]
evidence: reference
steps:
  - prompt: First.
  - usage: { input: 100, output: 10, thought: 5, cached_read: 40, total: 111, context_used: 500, context_size: 8000, cost: 0.25 }
  - prompt: Second.
  - usage: { input: 300, output: 30, thought: 5, cached_read: 90, total: 333, context_used: 700, context_size: 8000, cost: 0.75 }
shown:
  turns:
    - usage: { input_tokens: 100, output_tokens: 10, total_tokens: 111, context_used: 500, session_cost: 0.25 }
    - usage: { input_tokens: 300, output_tokens: 30, total_tokens: 333, context_used: 700, session_cost: 0.75 }
