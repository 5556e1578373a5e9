about: Capabilities that come in camelCase and again in snake_case do not clash, and the session can be loaded.
rules: [AGY-13]
evidence: { report: "https://github.com/chark1es/h4rn/blob/4a4c0b0fca9e911879a15359dcfa7f81f6b21509/docs/research/antigravity.md" }
providers: [antigravity]
agent:
  agentCapabilities:
    loadSession: true
    load_session: true
    sessionCapabilities: { resume: {}, close: {}, load: {}, list: {} }
    session_capabilities: { resume: {}, close: {}, load: {}, list: {} }
steps:
  - load: earlier
    steps:
      - { update: user_message_chunk, params: { content: { type: text, text: Hello. } } }
      - say: Hi.
  - prompt: Still there?
  - say: Yes.
shown:
  reply: Yes.
