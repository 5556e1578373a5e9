about: The usage chunks in a replay do not count towards the next turn.
rules: [QWEN-26]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - load: earlier
    steps:
      - update: user_message_chunk
        params: { content: { type: text, text: Read the notes. } }
      - update: tool_call
        params: { toolCallId: call_1, title: "ReadFile: notes.txt", kind: read, status: in_progress }
      - update: tool_call_update
        params: { toolCallId: call_1, status: completed }
      - update: agent_message_chunk
        params: { content: { type: text, text: Three lines. } }
      - update: agent_message_chunk
        params: { content: { type: text, text: "" }, _meta: { usage: { inputTokens: 5000, outputTokens: 70 } } }
  - prompt: Thanks.
  - update: agent_message_chunk
    params: { content: { type: text, text: Welcome. } }
  - update: agent_message_chunk
    params: { content: { type: text, text: "" }, _meta: { usage: { inputTokens: 1200, outputTokens: 30 } } }
  - respond: session/prompt
    result: { stopReason: end_turn }
shown:
  text: { $contains: Three lines. }
  tools: [{ status: completed }]
  usage: { input_tokens: { $any_of: [null, 1200] }, output_tokens: { $any_of: [null, 30] } }
