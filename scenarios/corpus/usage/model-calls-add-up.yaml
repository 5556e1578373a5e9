about: Counts that cover one model call each are added up for the turn, and one that a call lacks is kept.
rules: [USAGE-5]
evidence: reference
providers: [qwen, "antigravity:print"]
steps:
  - usage: { input: 1200, output: 30, total: 1230, thought: 10 }
  - say: Done.
  - usage: { input: 1300, output: 5, total: 1305, cached_read: 200 }
shown:
  usage: { $exact: { input_tokens: 2500, output_tokens: 35, total_tokens: 2535, thought_tokens: 10, cached_read_tokens: 200 } }
