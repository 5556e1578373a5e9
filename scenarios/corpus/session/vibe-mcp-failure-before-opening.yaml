about: The news of a failed MCP server can come before the answer that names the session, and is still shown.
rules: [VIBE-2, VIBE-1]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - new_session:
    steps:
      - update: agent_message_chunk
        session: early
        params: { content: { type: text, text: "Failed to connect: absent" }, messageId: notice }
    result: { sessionId: early }
  - prompt: Hello.
  - say: Hi.
shown:
  text: { $contains: "Failed to connect: absent" }
  reply: Hi.
