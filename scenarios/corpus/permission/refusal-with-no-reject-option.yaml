about: When every option allows, a refusal is `cancelled`, not the last option or an invented id.
rules: [PERM-5, POLICY-4, PERM-3]
evidence: spec
steps:
  - permission: Delete the build folder
    params:
      options:
        - { optionId: a, name: Go, kind: allow_once }
        - { optionId: b, name: Always go, kind: allow_always }
    choose: reject
    expect: cancelled
