about: When Gemini 0.53 fails a load, the user is told and can go on in a new session.
rules: [GEMINI-33]
evidence: { report: "https://github.com/managoat/fountain/issues/658" }
providers: [gemini]
agent:
  agentInfo: { version: 0.53.0 }
steps:
  - load: earlier
    error: { code: -32603, message: Internal error, data: { details: No previous sessions found for this project. } }
  - new_session
  - prompt: Hello.
  - say: Hi.
shown:
  errors: [{ act: load }]
  reply: Hi.
