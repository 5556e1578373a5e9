about: A repeated answer to an earlier prompt does not end the turn that is running.
rules: [RPC-12, PROMPT-2]
evidence: spec
steps:
  - prompt: First.
  - let: { first: "${request.id}" }
  - prompt: Second.
  - if: request.id != first
    raw: { jsonrpc: "2.0", id: "${first}", result: { stopReason: refusal } }
  - say: Done.
shown:
  reply: Done.
  stop: end_turn
