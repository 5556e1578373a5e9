about: A null count or cost stays blank, and a zero beside it is zero.
rules: [USAGE-2]
evidence: spec
steps:
  - update: usage_update
    params: { used: 0, size: 8000, cost: null }
  - end:
    result: { usage: { totalTokens: 9, inputTokens: 2, outputTokens: 7, thoughtTokens: null, cachedReadTokens: 0 } }
shown:
  usage: { context_used: 0, session_cost: null, thought_tokens: null, cached_read_tokens: 0, cached_write_tokens: null }
