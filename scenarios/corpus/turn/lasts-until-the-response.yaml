about: Neither a finished plan nor a silence ends a turn; only the prompt's response does.
rules: [PROMPT-2]
evidence: spec
steps:
  - say: That is all.
  - plan: [{ content: Fix it, status: completed }]
  - pause: 30
  - permission: Run the tests
    expect: result
  - say: One more thing.
shown:
  turns: [{ reply: { $contains: One more thing. }, stop: end_turn }]
