about: Empty lines between messages are passed over.
rules: [WIRE-9, ERR-4]
evidence: spec
steps:
  - say: One,
  - raw: "\n  \n\r\n"
  - say: " two."
  - permission: Run the tests
    expect: result
shown:
  text: One, two.
