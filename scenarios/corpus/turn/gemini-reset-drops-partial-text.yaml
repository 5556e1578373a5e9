about: When Gemini starts a broken reply again, the text before the `reset` mark is dropped.
rules: [GEMINI-17]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: agent_message_chunk
    params: { content: { type: text, text: Hello } }
  - update: agent_message_chunk
    params: { content: { type: text, text: " th" } }
  - update: agent_thought_chunk
    params: { content: { type: text, text: "[Retry 1/4] NO_FINISH_REASON. Retrying in 1s..." } }
  - update: agent_thought_chunk
    params: { content: { type: text, text: "_[Retrying]_" }, _meta: { retry: true } }
  - pause: 30
  - update: agent_message_chunk
    params: { content: { type: text, text: Hello there }, _meta: { retry: true, reset: true } }
  - update: agent_message_chunk
    params: { content: { type: text, text: ", world." } }
shown:
  text: Hello there, world.
