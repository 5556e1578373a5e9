about: Each token count, the context's use and size, and the cost are shown as they were reported.
rules: [USAGE-1]
evidence: spec
steps:
  - update: usage_update
    params: { used: 5300, size: 200000, cost: { amount: 0.045, currency: EUR } }
  - say: Done.
  - end:
    result:
      usage: { totalTokens: 1900, inputTokens: 1000, outputTokens: 200, thoughtTokens: 30, cachedReadTokens: 600, cachedWriteTokens: 70 }
shown:
  usage:
    total_tokens: 1900
    input_tokens: 1000
    output_tokens: 200
    thought_tokens: 30
    cached_read_tokens: 600
    cached_write_tokens: 70
    context_used: 5300
    context_size: 200000
    session_cost: 0.045
    currency: EUR
