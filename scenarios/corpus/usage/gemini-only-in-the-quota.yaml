about: Gemini 0.59 reports usage only in its quota, where the client finds it, and no total is made up.
rules: [GEMINI-31]
evidence: { report: "https://github.com/google-gemini/gemini-cli/issues/29389" }
providers: [gemini]
agent:
  agentInfo: { version: 0.59.0 }
steps:
  - update: agent_message_chunk
    params: { content: { type: text, text: Hello. } }
  - respond: session/prompt
    result: { stopReason: end_turn, _meta: { quota: { token_count: { input_tokens: 1200, output_tokens: 0 } } } }
shown:
  usage: { $exact: { input_tokens: 1200, output_tokens: 0 } }
