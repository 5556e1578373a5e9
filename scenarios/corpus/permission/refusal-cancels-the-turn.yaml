about: With an agent that would try again, the user's refusal also cancels the turn, and the reason is the next prompt.
rules: [POLICY-7]
evidence: reference
providers: [gemini, vibe]
steps:
  - prompt: Clean up.
  - { run: make clean, choose: reject, reason: Keep the cache., expect: reject_once }
  - await: session/cancel
  - end: cancelled
  - await: session/prompt
    expect: { prompt: [{ text: Keep the cache. }] }
  - say: Kept.
shown:
  turns: [{ stop: cancelled }, { prompt: Keep the cache., reply: Kept. }]
