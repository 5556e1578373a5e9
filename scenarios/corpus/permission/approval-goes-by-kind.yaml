about: An approval picks an option that allows, even when the list starts with those that reject.
rules: [POLICY-4]
evidence: spec
steps:
  - permission: Run the tests
    params:
      options:
        - { optionId: a, name: Never, kind: reject_always }
        - { optionId: b, name: Stop, kind: reject_once }
        - { optionId: c, name: Go, kind: allow_once }
    choose: allow
    expect: allowed
