about: Gemini's log lines on stdout, while a session opens and as a turn ends, are passed over.
rules: [GEMINI-34]
evidence: { report: "https://github.com/google-gemini/gemini-cli/issues/22647" }
providers: [gemini]
steps:
  - new_session:
    steps:
      - raw: "Loaded cached credentials.\n"
  - prompt: Hello.
  - say: Hi.
  - raw: "Hook execution for SessionEnd: 1 hooks executed successfully\n"
shown:
  text: Hi.
  stop: end_turn
