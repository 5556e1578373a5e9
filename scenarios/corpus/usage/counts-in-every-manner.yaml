about: A turn's token counts are shown as the agent reported them, and those that it left out stay blank.
rules: [USAGE-1, USAGE-2, USAGE-5]
evidence: reference
providers: [gemini, vibe, qwen, antigravity, "antigravity:print"]
steps:
  - say: Done.
  - usage: { input: 1200, output: 30, total: 1230, cached_read: 200 }
shown:
  - for: [gemini, vibe, antigravity]
    usage: { input_tokens: 1200, output_tokens: 30, total_tokens: 1230, cached_read_tokens: 200, thought_tokens: null }
  # Its counts are only in metadata, where one that the model left out is 0.
  - for: [qwen]
    rule: USAGE-5
    usage: { input_tokens: 1200, output_tokens: 30, total_tokens: 1230, cached_read_tokens: 200, thought_tokens: 0 }
