about: The news of a failed MCP server comes as text with no prompt behind it, and is shown.
rules: [VIBE-2]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - new_session
  - update: agent_message_chunk
    params: { content: { type: text, text: "Failed to connect: absent" }, messageId: notice }
  - prompt: Hello.
  - say: Hi.
shown:
  text: { $contains: "Failed to connect: absent" }
  reply: Hi.
