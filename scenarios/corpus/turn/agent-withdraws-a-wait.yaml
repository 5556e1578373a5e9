about: A withdrawn wait for a command is answered once, with the exit or with -32800.
rules: [CANCEL-7, CANCEL-6, RPC-2]
evidence: spec
steps:
  - { request: terminal/create, params: { command: sleep, args: ["60"] } }
  - { request: terminal/wait_for_exit, id: 41, as: exit, background: true }
  - { notify: $/cancel_request, params: { requestId: 41 } }
  - request: terminal/kill
  - wait: exit
    expect: { $any_of: [{ result: { $present: true } }, { error: { code: -32800 } }] }
  - request: terminal/release
