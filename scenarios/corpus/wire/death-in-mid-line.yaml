about: Half a message before the agent dies is not shown, and the turn fails.
rules: [WIRE-12, BUG-4]
evidence: spec
steps:
  - say: Looking
  - raw: '{"jsonrpc":"2.0","method":"session/update","params":{"sessi'
  - exit: 1
shown:
  status: failed
  text: Looking
