about: A second turn shows its own counts, not a sum with those of the first.
rules: [USAGE-3, USAGE-5]
evidence: reference
providers: [gemini, vibe, qwen, antigravity, "antigravity:print"]
steps:
  - prompt: First.
  - usage: { input: 100, output: 10, total: 110 }
  - prompt: Second.
  - usage: { input: 250, output: 30, total: 280 }
shown:
  - for: [gemini, antigravity]
    turns: &turns [{ usage: { input_tokens: 100, total_tokens: 110 } }, { usage: { input_tokens: 250, total_tokens: 280 } }]
  # Qwen's counts are only in metadata, and a client may show Vibe's growth in place of its totals.
  - { for: [qwen, vibe], rule: USAGE-5, turns: *turns }
