about: A reply that the print timeout cut is not shown as complete, though only stderr tells of it.
rules: [AGY-10]
evidence: { report: "https://github.com/yuting0624/antigravity-for-claude-code/pull/76" }
providers: ["antigravity:print"]
client: { timers: { settle: 1000 } } # Never waited out: the notice ends the wait.
steps:
  - say: The first half
  - stderr: print timeout after 5m0s
  - usage: { input: 0, output: 0, thought: 0, cached_read: 0, total: 0 }
shown:
  reply: The first half
  status: { $any_of: [incomplete, failed] }
