about: When a load succeeds and replays nothing, the user is warned that the agent may not know the session.
rules: [AGY-20]
evidence: { report: "https://github.com/st0nie/realagy/blob/01a2c658b2ae7e89b1313295a5356a0da6dfcdf6/docs/architecture.md" }
providers: [antigravity]
steps:
  - load: forgotten
  - prompt: Where were we?
  - say: I do not know.
shown:
  warnings: { $contains: { $regex: "(?i)history" } }
  reply: I do not know.
