about: A message that ends in CR LF is read like any other.
rules: [WIRE-9]
evidence: spec
steps:
  - raw: "{\"jsonrpc\":\"2.0\",\"method\":\"session/update\",\"params\":{\"sessionId\":\"${session}\",\"update\":\
      {\"sessionUpdate\":\"agent_message_chunk\",\"content\":{\"type\":\"text\",\"text\":\"Hi.\"}}}}\r\n"
shown:
  reply: Hi.
  stop: end_turn
