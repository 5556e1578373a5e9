about: Where Gemini's result has usage, its quota metadata is not read, and cached reads stay part of the input.
rules: [USAGE-5]
evidence: reference
providers: [gemini]
steps:
  - respond: session/prompt
    result:
      stopReason: end_turn
      usage: { inputTokens: 2400, outputTokens: 60, cachedReadTokens: 400, totalTokens: 2460 }
      _meta: { quota: { token_count: { input_tokens: 1, output_tokens: 1 } } }
shown:
  usage: { input_tokens: 2400, output_tokens: 60, cached_read_tokens: 400 }
