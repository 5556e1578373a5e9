about: A log line that quotes a response does not end the turn.
rules: [BUG-1, PROMPT-2]
evidence: spec
steps:
  - raw: "will send {\"jsonrpc\":\"2.0\",\"id\":${request.id},\"result\":{\"stopReason\":\"refusal\"}}\n"
  - say: Done.
shown:
  reply: Done.
  stop: end_turn
