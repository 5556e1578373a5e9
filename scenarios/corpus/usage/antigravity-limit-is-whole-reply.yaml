about: The notice of a usage limit counts, with its reset time, only when it is the whole reply.
rules: [AGY-41, LIMITS-5]
evidence: { report: "https://github.com/st0nie/realagy/blob/01a2c658b2ae7e89b1313295a5356a0da6dfcdf6/docs/architecture.md" }
providers: [antigravity, "antigravity:server"]
steps:
  - let: { notice: "Usage Limit Reached\n\nYou have reached your current quota for this period." }
  - prompt: Fix it.
  - say: ${notice}
  - prompt: Try again.
  - say: ${notice}
  - say: " Your limit will reset in 2 days, 3 hours."
  - prompt: Once more.
  - say: ${notice} Your limit will reset on Mar 4, 2099 09:30 UTC.
  - prompt: What did the notice say?
  - say: "It said:\n\n${notice}"
  - prompt: Explain it.
  - say: "${notice}\n\nThat is the text of the notice."
shown:
  turns:
    - { status: limited }
    - { status: limited, retry_after: 183600 }
    - { status: limited, retry_at: { $regex: "^2099-03-04T09:30:00" } }
    - { status: completed }
    - { status: completed }
