about: A `reset` drops only the broken reply, not what was said before a tool call or in an earlier turn.
rules: [GEMINI-17]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - prompt: First.
  - update: agent_message_chunk
    params: { content: { type: text, text: "One. " } }
  - prompt: Second.
  - update: agent_message_chunk
    params: { content: { type: text, text: "Reading. " } }
  - update: tool_call
    params: { toolCallId: read_file__read_file_1_0, title: notes.txt, kind: read, status: completed }
  - update: agent_message_chunk
    params: { content: { type: text, text: Thr } }
  - update: agent_thought_chunk
    params: { content: { type: text, text: "_[Retrying]_" }, _meta: { retry: true } }
  - update: agent_message_chunk
    params: { content: { type: text, text: Three lines. }, _meta: { retry: true, reset: true } }
shown:
  text: One. Reading. Three lines.
