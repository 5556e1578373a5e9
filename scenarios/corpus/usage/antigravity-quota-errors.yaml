about: Antigravity's quota and capacity wordings limit the turn, as an error or as the whole reply, with the right wait.
rules: [AGY-40, LIMITS-2, LIMITS-3]
evidence: { report: "https://github.com/google-antigravity/antigravity-cli/issues/789" }
providers: [antigravity, "antigravity:server"]
steps:
  - prompt: Fix it.
  - end:
    error: { code: -32603, message: "RESOURCE_EXHAUSTED (code 429): Individual quota reached. Resets in 20h4m9s." }
  - prompt: Try again.
  - say: ⚠ Individual quota reached. Resets in 3m5s.
  - prompt: Once more.
  - say: You have exhausted your quota on this model.
  - prompt: And again.
  - end:
    error: { code: -32603, message: MODEL_CAPACITY_EXHAUSTED }
shown:
  turns:
    - { status: limited, retry_after: 72249 }
    - { status: limited, retry_after: 185 }
    - { status: limited, retry_after: 3600 }
    - { status: limited, retry_after: 60 }
