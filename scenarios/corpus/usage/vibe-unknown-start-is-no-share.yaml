about: Where Vibe's totals before a turn are unknown, the first that come are taken for the old ones.
rules: [USAGE-5]
evidence: reference
# Played as the generic agent, which sends no totals before the prompt.
client: { provider: vibe }
steps:
  - resume: earlier
  - prompt: Go on.
  - update: usage_update
    params: { used: 1050, size: 200000, _meta: { promptTokens: 1000, completionTokens: 50 } }
  - update: usage_update
    params: { used: 420, size: 200000, _meta: { promptTokens: 1400, completionTokens: 70 } }
shown:
  derived: { input_tokens: 400, output_tokens: 20, session_cost: null }
