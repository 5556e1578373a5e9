about: Stale and repeated session totals replace one another, and a turn's share is their growth.
rules: [VIBE-29, USAGE-5]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - prompt: First.
  - usage: &first { input: 1000, output: 50, total: 1050, cached_read: 200, context_used: 1050, cost: 0.25 }
  - prompt: Second.
  - usage: *first
  - usage: *first
  - usage: { input: 2500, output: 120, total: 2620, cached_read: 1100, context_used: 1570, cost: 0.75 }
shown:
  - usage: { input_tokens: { $any_of: [2500, 1500] }, context_used: 1570, session_cost: 0.75 }
  - rule: USAGE-5
    usage: { input_tokens: 2500, output_tokens: 120 }
    derived: { input_tokens: 1500, output_tokens: 70, cached_read_tokens: 900, session_cost: 0.5 }
