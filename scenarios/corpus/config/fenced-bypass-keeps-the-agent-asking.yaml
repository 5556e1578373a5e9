about: With a forbidden folder, bypass leaves the agent in a mode that asks, so that the guard sees its calls.
rules: [POLICY-1, FENCE-9]
evidence: reference
providers: [gemini, vibe, qwen]
client: { policy: bypass, forbidden: [vault] }
steps:
  - { run: make, choose: reject, expect: allow_once }
shown:
  - { for: [vibe], state: { mode: ask } }
  - { for: [gemini, qwen], state: { mode: default } }
