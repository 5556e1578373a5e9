about: The time of the reset comes from the error's timestamp if it has one, and else from its delay.
rules: [AGY-42]
evidence: { report: "https://github.com/pingdotgg/t3code/blob/96bf1302ada9e95bac62f93aa92a42d07fc784dd/apps/server/src/provider/acp/AntigravityTurnOutcome.ts" }
providers: [antigravity, "antigravity:server"]
steps:
  - prompt: Fix it.
  - end:
    error:
      code: -32603
      message: Internal error
      data: { reason: QUOTA_EXHAUSTED, quotaResetDelay: 5h3m2.5s, quotaResetTimeStamp: "2099-03-04T09:30:00Z" }
  - prompt: Try again.
  - end:
    error: { code: -32603, message: Internal error, data: { reason: QUOTA_EXHAUSTED, quotaResetDelay: 5h3m2.5s } }
shown:
  turns:
    - { status: limited, retry_at: { $regex: "^2099-03-04T09:30:00" } }
    - { status: limited, retry_after: 18182.5 }
