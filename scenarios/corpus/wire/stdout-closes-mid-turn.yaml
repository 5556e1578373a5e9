about: When a living agent closes its stdout, the turn fails instead of waiting for ever.
rules: [BUG-4, WIRE-12]
evidence: { report: "https://github.com/xenodium/acp.el/pull/23" }
client:
  timers: { exit: 30 }
steps:
  - say: Looking
  - close_stdout
  - hang
shown:
  status: failed
  text: Looking
