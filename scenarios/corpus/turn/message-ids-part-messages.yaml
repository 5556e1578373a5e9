about: Chunks with one `messageId` are one message, and a new id starts the next with nothing in between.
rules: [PROMPT-7]
evidence: spec
steps:
  - update: { sessionUpdate: agent_message_chunk, messageId: m1, content: { type: text, text: Let me } }
  - update: { sessionUpdate: agent_message_chunk, messageId: m1, content: { type: text, text: " look." } }
  - update: { sessionUpdate: agent_message_chunk, messageId: m2, content: { type: text, text: Found } }
  - update: { sessionUpdate: agent_message_chunk, messageId: m2, content: { type: text, text: " it." } }
shown:
  messages: [Let me look., Found it.]
