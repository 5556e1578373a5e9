about: The user's approval and refusal each reach the agent as one of its own options.
rules: [POLICY-4, PERM-3, PERM-5]
evidence: spec
providers: [gemini, qwen, vibe, cursor, antigravity, "antigravity:server"]
steps:
  - { run: make test, choose: allow, expect: allowed }
  - { run: make clean, choose: reject, expect: rejected, rule: PERM-5 }
