about: Log lines on stdout are passed over, even those that start like JSON, and a complaint about them has a null id.
rules: [WIRE-9, BUG-1, ERR-4, CHAT-11]
evidence: { report: "https://github.com/openclaw/acpx/pull/160" }
steps:
  - say: One,
  - raw: "[agent] Connecting to the model\n"
  - raw: "{ retries: 3, verbose: true }\n"
  - raw: "{\"jsonrpc\":\"2.0\",\"method\":\"session/upd\n"
  - say: " two."
  - permission: Run the tests
    expect: result
shown:
  text: One, two.
  stop: end_turn
