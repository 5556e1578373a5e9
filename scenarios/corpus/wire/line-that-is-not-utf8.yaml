about: A stray line in another encoding does not end the conversation.
rules: [WIRE-9, BUG-1]
evidence: spec
steps:
  - raw: [99, 97, 102, 233, 32, 255, 254, 10]
  - permission: Run the tests
    expect: result
  - say: Done.
shown:
  reply: Done.
