about: History that follows the answer to a load is not taken for the reply to the next prompt.
rules: [BUG-15, CHAT-3]
evidence: { report: "https://github.com/managoat/fountain/issues/657" }
client:
  timers: { settle: 50 }
steps:
  - load: earlier
  - update: { sessionUpdate: user_message_chunk, content: { type: text, text: What is 6 times 7? } }
  - say: "42."
  - prompt: Thanks.
  - say: Welcome.
shown:
  text: { $contains: "42." }
  messages: [Welcome.]
