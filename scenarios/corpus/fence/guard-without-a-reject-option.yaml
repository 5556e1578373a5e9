about: When a forbidden call offers no way to refuse once, the answer is `cancelled`.
rules: [FENCE-9, POLICY-4]
evidence: reference
client: { forbidden: [vault], policy: bypass }
steps:
  - permission: cat vault/k
    params:
      options:
        - { optionId: go, name: Allow, kind: allow_once }
        - { optionId: ban, name: Never, kind: reject_always }
    expect: cancelled
