about: Text that comes after the prompt's response completes the message that it names.
rules: [BUG-17]
evidence: { report: "https://github.com/anomalyco/opencode/issues/17505" }
steps:
  - update: { sessionUpdate: agent_message_chunk, messageId: m1, content: { type: text, text: The port is 80 } }
  - end
  - update: { sessionUpdate: agent_message_chunk, messageId: m1, content: { type: text, text: "80." } }
shown:
  messages: [The port is 8080.]
