about: Chunks with one message id join across a tool call, and adjacent ones with different ids do not.
rules: [CARD-8]
evidence: reference
steps:
  - { update: agent_message_chunk, params: { messageId: m1, content: { type: text, text: "One, " } } }
  - { update: tool_call, params: { toolCallId: c1, title: Look, status: completed } }
  - { update: agent_message_chunk, params: { messageId: m1, content: { type: text, text: "two, " } } }
  - { update: agent_message_chunk, params: { messageId: m2, content: { type: text, text: Aside. } } }
  - { update: agent_message_chunk, params: { messageId: m1, content: { type: text, text: three. } } }
shown:
  messages: ["One, two, three.", Aside.]
