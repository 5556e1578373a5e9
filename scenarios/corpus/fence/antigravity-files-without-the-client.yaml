about: With no `fs` on offer the server edits by itself, and the turn and its change come through all the same.
rules: [DIFF-1, AGY-37]
evidence: { report: "https://github.com/pingdotgg/t3code/blob/baa8585a8a57af0f77ec6ca2509dfa3e4f3753fa/apps/server/src/provider/acp/AntigravityAcpSupport.ts" }
providers: ["antigravity:server"]
client: { capabilities: {} }
files: { a.txt: "one\n" }
steps:
  - edit: { path: a.txt, old: one, new: two }
  - say: Changed.
shown:
  - reply: Changed.
  - { rule: AGY-31, changes: [{ path: "${workspace}/a.txt", new: "two\n" }] }
