about: A second prompt would fail the running turn, so a line that is typed meanwhile is not sent before the turn ends.
rules: [QWEN-19, PROMPT-3]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - prompt: First.
  - say: One
  - type: Second.
  - permission: Run the tests
    expect: allowed
  - say: Two.
shown:
  turns: { $contains: { prompt: First., reply: { $contains: Two. }, stop: end_turn } }
