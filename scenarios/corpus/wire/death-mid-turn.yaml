about: When the agent dies, the turn fails with its last words, and the text so far is kept.
rules: [WIRE-12, BUG-4]
evidence: { report: "https://github.com/xenodium/acp.el/pull/23" }
steps:
  - say: Looking
  - stderr: out of memory
  - exit: 3
shown:
  status: failed
  reply: Looking
  exited: { code: 3, stderr: { $contains: out of memory } }
