about: Vibe would fail a second prompt during a turn, so a line that is typed meanwhile is not sent before the turn ends.
rules: [VIBE-25, PROMPT-3]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - prompt: First.
  - say: One
  - type: Second.
  - permission: Run the tests
    expect: allowed
  - say: Two.
shown:
  turns: { $contains: { prompt: First., reply: { $contains: Two. }, stop: end_turn } }
