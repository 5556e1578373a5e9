about: A lone notice of high traffic limits the turn, and one of invalid output is a diagnostic and not the reply.
rules: [AGY-24]
evidence: { report: "https://github.com/st0nie/realagy/blob/01a2c658b2ae7e89b1313295a5356a0da6dfcdf6/docs/architecture.md" }
providers: [antigravity]
steps:
  - prompt: Fix it.
  - say: ⚠ Our servers are experiencing high traffic right now, please try again later.
  - prompt: Try again.
  - say: ⚠ Model produced invalid output.
  - say: Fixed.
  - prompt: What was the first notice?
  - say: "It began:\n\n⚠ Our servers are experiencing high traffic right now"
shown:
  turns: [{ status: limited, retry_after: 60 }, { status: completed, reply: Fixed. }, { status: completed }]
  diagnostics: { $contains: { text: { $contains: invalid output } } }
