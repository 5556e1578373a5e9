about: When the agent never answers a cancelled prompt, the client ends the turn and invents no stop reason.
rules: [BUG-19]
evidence: { report: "https://github.com/google-antigravity/antigravity-cli/issues/1041" }
client:
  timers: { cancel: 30 }
steps:
  - say: All done.
  - cancel
  - hang
shown:
  status: cancelled
  stop: null
  reply: All done.
