about: What a turn reported is still shown after it is cancelled or fails.
rules: [USAGE-1]
evidence: reference
steps:
  - prompt: First.
  - usage: { input: 100, output: 7, total: 107, context_used: 107, context_size: 8000 }
  - cancel
  - prompt: Second.
  - usage: { context_used: 300, context_size: 8000 }
  - end:
    error: { code: -32603, message: The model went away. }
shown:
  turns:
    - usage: { total_tokens: 107, context_used: 107 }
    - usage: { total_tokens: null, context_used: 300 }
