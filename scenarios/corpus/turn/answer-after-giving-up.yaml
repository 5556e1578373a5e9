about: An answer that comes after the client gave up on a cancelled turn does not end the next one.
rules: [CHAT-9, BUG-19, RPC-12]
evidence: { report: "https://github.com/xenodium/agent-shell/issues/758" }
client:
  timers: { cancel: 30 }
steps:
  - prompt: First.
  - let: { first: "${request.id}" }
  - cancel
  - hang
  - prompt: Second.
  - raw: { jsonrpc: "2.0", id: "${first}", result: { stopReason: cancelled } }
  - say: Done.
  - end: end_turn
shown:
  turns: [{ status: cancelled, stop: null }, { status: completed, reply: Done. }]
