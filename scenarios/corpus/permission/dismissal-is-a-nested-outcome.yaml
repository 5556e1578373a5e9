about: A permission that the user closes without choosing gets a well-formed answer that allows nothing.
rules: [PERM-2, PERM-5]
evidence: spec
steps:
  - { permission: Run the tests, choose: dismiss, expect: rejected }
