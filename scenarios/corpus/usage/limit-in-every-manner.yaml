about: However an agent tells of a usage limit, the turn is limited, with the wait that it states or implies.
rules: [LIMITS-1, LIMITS-4, LIMITS-5]
evidence: reference
providers: [generic, cursor, gemini, vibe, qwen, antigravity, "antigravity:server", "antigravity:print"]
steps:
  - prompt: Go.
  - limit
shown:
  - { status: limited, error: { message: { $regex: "(?i)limit|quota|upgrade" } } }
  - { for: [generic, gemini, qwen], retry_after: 3600 }
  - { for: [vibe], retry_after: 60 }
  - { for: [cursor], retry_after: null }
  - { for: [antigravity], retry_after: "${72249 if provider == 'antigravity:print' else 183600}" }
