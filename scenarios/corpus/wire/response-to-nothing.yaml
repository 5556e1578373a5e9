about: A result or an error for an id that the client never used does not touch the open turn.
rules: [RPC-12, PROMPT-2]
evidence: spec
steps:
  - raw: { jsonrpc: "2.0", id: 987654, result: { stopReason: refusal } }
  - raw: { jsonrpc: "2.0", id: nobody, error: { code: -32603, message: Internal error } }
  - permission: Run the tests
    expect: result
  - say: Done.
shown:
  reply: Done.
  stop: end_turn
