about: The answer holds the option's own id, however little that looks like its kind or label.
rules: [PERM-3, POLICY-4, BUG-23]
evidence: spec
steps:
  - each: ["7", " Opt: é/1 ", reject_once]
    steps:
      - permission: Run the tests
        params:
          options:
            - { optionId: "${item}", name: Allow, kind: allow_once }
            - { optionId: allow_once, name: Reject, kind: reject_once }
        choose: allow
        expect: { result: { outcome: { optionId: "${item}" } } }
