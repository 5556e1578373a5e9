about: Metadata in the shapes of known providers means nothing when another agent sends it.
rules: [USAGE-5]
evidence: reference
steps:
  - update: agent_message_chunk
    params: { content: { type: text, text: Done. }, _meta: { usage: { inputTokens: 1, outputTokens: 2 } } }
  - update: usage_update
    params: { used: 40, size: 8000, _meta: { promptTokens: 3, completionTokens: 4 } }
  - end:
    result: { _meta: { quota: { token_count: { input_tokens: 5, output_tokens: 6 } } } }
shown:
  usage: { $exact: { context_used: 40, context_size: 8000 } }
  derived: null
