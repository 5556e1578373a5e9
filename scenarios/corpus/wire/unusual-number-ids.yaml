about: Ids that are zero, negative or beyond 32 bits come back unchanged.
rules: [RPC-3]
evidence: spec
steps:
  - { permission: Run the tests, id: 0, expect: result }
  - { permission: Run the linter, id: -1, expect: result }
  - { permission: Run the build, id: 9007199254740991, expect: result }
