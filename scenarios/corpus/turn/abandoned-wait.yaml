about: If a cancel makes the client give up a wait for a command, it says so with -32800.
rules: [CANCEL-8]
evidence: spec
steps:
  - { request: terminal/create, params: { command: sleep, args: ["60"] } }
  - { request: terminal/wait_for_exit, as: exit, background: true }
  - request: terminal/output
  - cancel
  - request: terminal/kill
  - wait: exit
    expect: { $any_of: [{ result: { $present: true } }, { error: { code: -32800 } }] }
  - request: terminal/release
