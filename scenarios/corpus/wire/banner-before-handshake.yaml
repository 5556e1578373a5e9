about: A line that is not JSON, ahead of the handshake's answer, does not end the conversation.
rules: [WIRE-9, BUG-1, GEMINI-34]
evidence: { report: "https://github.com/google-gemini/gemini-cli/issues/22647" }
steps:
  - initialize:
    steps:
      - raw: "Loaded cached credentials.\n"
  - say: Hi.
shown:
  reply: Hi.
