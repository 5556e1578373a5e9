about: Usage comes in each update, in `usage` and in the quota, and no figure is added to another.
rules: [GEMINI-15]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: usage_update
    params: { used: 1230, size: 1048576 }
  - update: agent_message_chunk
    params: { content: { type: text, text: Three lines. } }
  - update: usage_update
    params: { used: 1230, size: 1048576 }
  - respond: session/prompt
    result:
      stopReason: end_turn
      usage: { inputTokens: 2400, outputTokens: 60, cachedReadTokens: 400, thoughtTokens: 20, totalTokens: 2460 }
      _meta:
        quota:
          token_count: { input_tokens: 2400, output_tokens: 60 }
          model_usage:
            - { model: gemini-3.8-flash, token_count: { input_tokens: 1200, output_tokens: 30 } }
            - { model: auto, token_count: { input_tokens: 1200, output_tokens: 30 } }
shown:
  usage: { input_tokens: 2400, output_tokens: 60, total_tokens: 2460, context_used: 1230 }
