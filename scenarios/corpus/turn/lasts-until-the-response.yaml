about: Neither a finished plan, final usage nor a silence ends a turn; only the prompt's response does.
rules: [PROMPT-2]
evidence: spec
steps:
  - say: That is all.
  - plan: [{ content: Fix it, status: completed }]
  - usage: { context_used: 900, context_size: 8000 }
  - pause: 30
  - permission: Run the tests
    expect: result
  - say: One more thing.
shown:
  turns: [{ reply: { $contains: One more thing. }, stop: end_turn }]
