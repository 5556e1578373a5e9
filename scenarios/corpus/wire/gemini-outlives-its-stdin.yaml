about: Gemini with an MCP server does not exit when its stdin closes, so the client ends it.
rules: [GEMINI-27]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
client:
  timers: { exit: 20 }
steps:
  - linger
  - say: Done.
shown:
  reply: Done.
