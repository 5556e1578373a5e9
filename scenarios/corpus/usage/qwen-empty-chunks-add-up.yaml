about: The empty chunk after each model call opens no message, and the turn's usage is the sum of those chunks.
rules: [QWEN-8]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - update: tool_call
    params: { toolCallId: call_1, title: ReadFile, kind: read, status: pending }
  - update: agent_message_chunk
    params: { content: { type: text, text: "" }, _meta: { usage: { inputTokens: 1200, outputTokens: 30, totalTokens: 1230 } } }
  - update: usage_update
    params: { used: 1200, size: 1000000 }
  - update: tool_call_update
    params: { toolCallId: call_1, status: completed }
  - update: agent_message_chunk
    params: { content: { type: text, text: Done. } }
  - update: agent_message_chunk
    params: { content: { type: text, text: "" }, _meta: { usage: { inputTokens: 1300, outputTokens: 5, totalTokens: 1305 } } }
  - update: usage_update
    params: { used: 1300, size: 1000000 }
  - respond: session/prompt
    result: { stopReason: end_turn }
shown:
  messages: [Done.]
  usage: { input_tokens: 2500, output_tokens: 35, total_tokens: 2535, context_used: 1300 }
