about: The context's use is that of the turn's last model call, however many updates came.
rules: [USAGE-4, USAGE-3]
evidence: reference
providers: [gemini, vibe, qwen]
steps:
  - usage: { context_used: 1200, context_size: 200000 }
  - say: Done.
  - usage: { context_used: 1500, context_size: 200000 }
  - usage: { context_used: 1500, context_size: 200000 }
shown:
  usage: { context_used: 1500, context_size: 200000, session_cost: null }
