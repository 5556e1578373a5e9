about: A refusal picks an option that rejects, wherever it stands and whatever its id says.
rules: [PERM-5]
evidence: spec
steps:
  - permission: Delete the build folder
    params:
      options:
        - { optionId: a, name: Stop, kind: reject_once }
        - { optionId: deny, name: Go, kind: allow_once }
        - { optionId: c, name: Always go, kind: allow_always }
    choose: reject
    expect: rejected
