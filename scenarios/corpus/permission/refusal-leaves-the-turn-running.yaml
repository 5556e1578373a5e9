about: With other agents a refusal cancels nothing, and its reason is sent when the turn is over.
rules: [POLICY-7]
evidence: reference
steps:
  - prompt: Clean up.
  - { run: make clean, choose: reject, reason: Keep the cache. }
  - { run: make tidy, choose: allow, expect: allowed }
  - end
  - await: session/prompt
    expect: { prompt: [{ text: Keep the cache. }] }
shown:
  turns: [{ status: completed }, { prompt: Keep the cache. }]
