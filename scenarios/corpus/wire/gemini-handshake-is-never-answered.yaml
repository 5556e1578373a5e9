about: Gemini 0.18 never answers `initialize`, and the client gives up with an error.
rules: [GEMINI-35]
evidence: { report: "https://github.com/google-gemini/gemini-cli/issues/13913" }
providers: [gemini]
client:
  timers: { handshake: 500 } # long enough for the agent to start on a busy machine
steps:
  - initialize:
    as: handshake
    steps: [hang]
shown:
  connected: null
  errors: { $contains: { act: start } }
