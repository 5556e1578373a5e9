about: Each GigaCode chunk's usage replaces the one before, blanks included.
rules: [USAGE-5]
evidence: reference
agent: { agentInfo: { name: gigacode } }
steps:
  - update: usage_update
    params: { used: 40, size: 8000 }
  - update: agent_message_chunk
    params: { content: { type: text, text: Done. }, _meta: { usage: { inputTokens: 100, outputTokens: 5, thoughtTokens: 3 } } }
  - update: agent_message_chunk
    params: { content: { type: text, text: "" }, _meta: { usage: { inputTokens: 120, outputTokens: 9 } } }
shown:
  usage: { $exact: { input_tokens: 120, output_tokens: 9, context_used: 40, context_size: 8000 } }
