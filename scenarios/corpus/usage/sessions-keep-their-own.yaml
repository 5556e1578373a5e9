about: An update for one session does not change the figures of another.
rules: [USAGE-4]
evidence: reference
steps:
  - prompt: First.
  - new_session
  - prompt: Second.
  - update: usage_update
    params: { used: 20, size: 8000 }
  - update: usage_update
    session: s1
    params: { used: 10, size: 8000, cost: { amount: 0.5, currency: USD } }
shown:
  turns:
    - usage: { context_used: 10, session_cost: 0.5 }
    - usage: { context_used: 20, session_cost: null }
