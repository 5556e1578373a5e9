about: When Gemini prints its usage and exits before the handshake, the user sees what it printed.
rules: [GEMINI-26]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - initialize:
    steps:
      - stderr: "Unknown argument: acp\nUsage: gemini [options] [command]\n"
      - exit: 1
shown:
  exited: { code: 1, stderr: { $contains: Unknown argument } }
