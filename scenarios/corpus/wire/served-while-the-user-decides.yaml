about: A permission that waits for the user does not block other requests.
rules: [RPC-11]
evidence: spec
steps:
  - { permission: Run the tests, as: tests, choose: nothing }
  - request: _example.com/ping
  - { choose: allow, to: tests }
  - { wait: tests, expect: allowed }
