about: Cursor's and Antigravity's notices are limits even when split across chunks, and only from that agent.
rules: [LIMITS-5]
evidence: reference
providers: [generic, cursor, antigravity]
steps:
  - prompt: First.
  - say: "Here is a start.\n\nUpgrade your "
  - say: plan to continue
  - prompt: Second.
  - say: "Usage Limit Reached\n\nYou have reached your current "
  - say: "quota for this period. Your limit will reset on Mar 4, 2027 09:30 UTC."
shown:
  - { for: [generic], turns: [{ status: completed }, { status: completed }] }
  - { for: [cursor], turns: [{ status: limited }, { status: completed }] }
  - { for: [antigravity], turns: [{ status: completed }, { status: limited, retry_at: "2027-03-04T09:30:00Z" }] }
