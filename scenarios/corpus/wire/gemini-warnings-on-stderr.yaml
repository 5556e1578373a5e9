about: More warnings on stderr than a pipe holds neither block nor fail a healthy turn.
rules: [GEMINI-26]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - say: Hel
  - stderr: "${'Warning: 256-color support not detected.\\n' * 3000}"
  - say: lo.
shown:
  reply: Hello.
  stop: end_turn
  error: null
