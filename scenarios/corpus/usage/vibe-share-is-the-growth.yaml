about: A Vibe turn's share is the growth of the session's totals, never negative, and is shown apart from them.
rules: [USAGE-5]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - prompt: First.
  - usage: { input: 1000, cached_read: 200, output: 50, total: 1050, context_used: 1050, cost: 0.0011 }
  - prompt: Second.
  - usage: { input: 2500, cached_read: 1100, output: 120, total: 2620, context_used: 1570, cost: 0.00274 }
  - prompt: Third, after the totals were reset.
  - usage: { input: 300, cached_read: 1100, output: 130, total: 430, context_used: 430, cost: 0.0004 }
shown:
  turns:
    - derived: { input_tokens: 1000, cached_read_tokens: 200, output_tokens: 50, session_cost: 0.0011 }
    - derived: { input_tokens: 1500, cached_read_tokens: 900, output_tokens: 70, session_cost: 0.00164 }
      usage: { input_tokens: 2500, session_cost: 0.00274 }
    - derived: { input_tokens: 0, cached_read_tokens: 0, output_tokens: 10, session_cost: { $any_of: [0, 0.0] } }
