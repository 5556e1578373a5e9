about: Gemini 0.53 replays history after it has answered the load, and that is no part of the next reply.
rules: [GEMINI-32]
evidence: { report: "https://github.com/managoat/fountain/issues/657" }
providers: [gemini]
agent:
  agentInfo: { version: 0.53.0 }
steps:
  - load: earlier
  - update: user_message_chunk
    params: { content: { type: text, text: What is 6 times 7? } }
  - update: agent_message_chunk
    params: { content: { type: text, text: "42." } }
  - prompt: Thanks.
  - say: Welcome.
shown:
  reply: Welcome.
  messages: [Welcome.]
