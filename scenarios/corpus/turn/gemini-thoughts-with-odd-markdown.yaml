about: Thoughts with an empty heading and no closing newline lose no words and stay out of the reply.
rules: [GEMINI-19]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: agent_thought_chunk
    params: { content: { type: text, text: "**Adding**\nTwo plus two." } }
  - update: agent_thought_chunk
    params: { content: { type: text, text: "****\nThat makes four." } }
  - update: agent_message_chunk
    params: { content: { type: text, text: "4" } }
shown:
  thoughts: { $all_of: [{ $contains: { $contains: Two plus two. } }, { $contains: { $contains: That makes four. } }] }
  reply: "4"
