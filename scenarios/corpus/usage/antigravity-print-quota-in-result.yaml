about: A quota error in the result limits the turn, with the wait that it states.
rules: [AGY-40]
evidence: { report: "https://github.com/google-antigravity/antigravity-cli/issues/789" }
providers: ["antigravity:print"]
steps:
  - limit
shown:
  status: limited
  retry_after: 72249
