about: String ids are echoed as strings, even when they look like numbers.
rules: [RPC-3, BUG-5]
evidence: { report: "https://github.com/openabdev/openab/pull/1467" }
steps:
  - { permission: Run the tests, id: 7c1e-a0, expect: result }
  - { permission: Run the linter, id: "7", expect: result }
  - { permission: Run the build, id: "007", expect: result }
