about: A megabyte on stderr does not hold up the conversation.
rules: [WIRE-6]
evidence: spec
steps:
  - stderr: ${('debug ' * 170 ~ '\n') * 1024}
  - permission: Run the tests
    expect: result
  - say: Done.
shown:
  reply: Done.
