about: Counts beyond 32 bits and a tiny cost are shown exactly.
rules: [USAGE-1]
evidence: spec
steps:
  - usage: { input: 5000000001, output: 2, total: 5000000003, context_used: 4294967297, context_size: 9000000000, cost: 0.000012 }
shown:
  usage: { input_tokens: 5000000001, total_tokens: 5000000003, context_used: 4294967297, session_cost: 0.000012 }
