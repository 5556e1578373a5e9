about: A structured log record on stdout is not taken for a message.
rules: [WIRE-10, BUG-1, ERR-4]
evidence: spec
steps:
  - raw: { level: warn, msg: slow model, error: timeout }
  - raw: "{}\n"
  - permission: Run the tests
    expect: result
  - say: Done.
shown:
  reply: Done.
  stop: end_turn
