about: A broken reply starts again under the same message id, and both parts are shown in order.
rules: [VIBE-35]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - update: agent_message_chunk
    params: { content: { type: text, text: Hello }, messageId: m1 }
  - update: agent_message_chunk
    params: { content: { type: text, text: " th" }, messageId: m1 }
  - notify: _session/retrying
    params: { sessionId: "${session}", category: unknown, detail: IncompleteProviderStream }
  - update: agent_message_chunk
    params: { content: { type: text, text: Hello }, messageId: m1 }
  - update: agent_message_chunk
    params: { content: { type: text, text: " there." }, messageId: m1 }
shown:
  text: { $regex: '(?s)^Hello th.*Hello there\.$' }
