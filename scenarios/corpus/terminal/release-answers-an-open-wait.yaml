about: A wait that is open when its terminal is released is not left hanging.
rules: [TERM-10, RPC-2]
evidence: spec
steps:
  - { request: terminal/create, params: { command: sleep, args: ["30"] } }
  - { request: terminal/wait_for_exit, as: exit, background: true }
  - { request: terminal/output }
  - { request: terminal/release, expect: result }
  - wait: exit
