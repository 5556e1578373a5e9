about: Turns that end with no update at all are over, whatever the stop reason.
rules: [GEMINI-18]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - prompt: First.
  - end: end_turn
  - prompt: Second.
  - end: max_turn_requests
  - prompt: Third.
  - end: max_tokens
shown:
  turns: [{ stop: end_turn, reply: "" }, { stop: max_turn_requests, reply: "" }, { stop: max_tokens, reply: "" }]
