about: A released id works in no other call, and does not reach a terminal that was made later.
rules: [TERM-11]
evidence: spec
steps:
  - { request: terminal/create, params: { command: printf, args: [old] }, as: old }
  - request: terminal/wait_for_exit
  - { request: terminal/release, expect: result }
  - { request: terminal/output, expect: error }
  - { request: terminal/wait_for_exit, expect: error }
  - { request: terminal/kill, expect: error }
  - { request: terminal/create, params: { command: sleep, args: ["30"] } }
  - if: terminal != old.result.terminalId
    request: terminal/output
    params: { terminalId: "${old.result.terminalId}" }
    expect: error
  - { request: terminal/release, expect: result }
  - { request: terminal/output, expect: error }
