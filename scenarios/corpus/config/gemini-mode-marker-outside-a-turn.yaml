about: The marker that comes before the answer to session/set_mode is not shown, and starts no turn.
rules: [GEMINI-13]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - set_mode: plan
  - prompt: Hello.
  - say: Hi.
shown:
  state: { mode: plan }
  text: Hi.
  turns: [{ reply: Hi. }]
