about: A count of the wrong type or sign stays blank, and its neighbours are shown.
rules: [USAGE-5, USAGE-2]
evidence: reference
steps:
  - update: usage_update
    params: { used: 40, size: -1, cost: free }
  - end:
    result: { usage: { totalTokens: many, inputTokens: 7.0, outputTokens: 1.5 } }
shown:
  status: completed
  usage: { $exact: { context_used: 40, input_tokens: 7 } }
