about: A line that holds only a number does not end the conversation.
rules: [WIRE-10, ERR-4]
evidence: spec
steps:
  - raw: "42\n"
  - permission: Run the tests
    expect: result
  - say: Done.
shown:
  reply: Done.
