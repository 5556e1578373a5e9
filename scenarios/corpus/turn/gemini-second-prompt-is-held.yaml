about: A second prompt would cancel the running turn, so a line that is typed meanwhile is not sent before the turn ends.
rules: [GEMINI-12, PROMPT-3]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - prompt: First.
  - say: One
  - type: Second.
  - permission: Run the tests
    expect: allowed
  - say: Two.
shown:
  turns: { $contains: { prompt: First., reply: { $contains: Two. }, stop: end_turn } }
