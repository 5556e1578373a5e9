title: Quota and rate limits
evidence: reference
rules:
  1:
    level: reference
    rule: A turn that hits a usage limit ends as limited, with the agent's message and any known time to retry. A cancelled turn never does.
  2:
    level: reference
    rule: An error that speaks of quota, a rate limit or 429 is a limit with a default wait of an hour. One that speaks of capacity waits 60 s, even if it names both.
  3:
    level: reference
    rule: A wait given in a limit's message, such as "resets in 3h2m5s", "retry in 400ms" or "reset in 2 days", overrides the default wait.
  4:
    level: reference
    rule: Gemini's code 429 or "usage limit" and Vibe's code -31001 are limits with a wait of 60 s. Gemini's daily quota waits an hour.
  5:
    level: reference
    rule: Cursor and Antigravity report limits as reply text with end_turn. Their exact notices count as limits, and a reply that merely mentions one does not.
