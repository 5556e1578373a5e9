about: An id that has been answered can come again, and is then a new request with its own answer.
rules: [BUG-6]
evidence: { report: "https://github.com/managoat/fountain/issues/957" }
steps:
  - prompt: Test it.
  - { permission: Run the tests, id: 0, choose: allow, expect: allowed }
  - prompt: Publish it.
  - { permission: Publish the package, id: 0, choose: reject, expect: rejected }
