about: A reply that mentions or quotes a limit's notice is an ordinary reply.
rules: [LIMITS-5]
evidence: reference
providers: [cursor, antigravity, "antigravity:server", "antigravity:print"]
steps:
  - prompt: What does the banner say?
  - say: 'It says "Upgrade your plan to continue" when the quota is reached.'
  - prompt: And the other one?
  - say: "It reads:\n\nUsage Limit Reached\n\nYou have reached your current quota for this period."
  - prompt: What is a 429?
  - say: Too many requests, a rate limit. Retry in 5s.
shown:
  turns: [&plain { status: completed, retry_after: null }, *plain, *plain]
