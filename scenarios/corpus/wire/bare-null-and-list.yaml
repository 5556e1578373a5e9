about: Lines that hold `null`, a string or an empty list do not end the conversation.
rules: [WIRE-10, ERR-4]
evidence: spec
steps:
  - raw: "null\n\"ready\"\n[]\n"
  - permission: Run the tests
    expect: result
  - say: Done.
shown:
  reply: Done.
