about: Late text goes to its own message even when the next turn has begun.
rules: [BUG-17]
evidence: { report: "https://github.com/logancyang/obsidian-copilot/pull/2561" }
steps:
  - prompt: Which port?
  - update: { sessionUpdate: agent_message_chunk, messageId: m1, content: { type: text, text: The port is 80 } }
  - prompt: Which host?
  - update: { sessionUpdate: agent_message_chunk, messageId: m1, content: { type: text, text: "80." } }
  - update: { sessionUpdate: agent_message_chunk, messageId: m2, content: { type: text, text: This one. } }
shown:
  turns: [{ messages: [The port is 8080.] }, { messages: [This one.] }]
