about: A running command has an id, and gives its output so far with no exit status, also while a wait is open.
rules: [TERM-3, TERM-1, TERM-4, TERM-9, TERM-7]
evidence: spec
files:
  job.sh: printf first; until [ -e go ]; do sleep 0.01; done; printf second; exit 3
steps:
  - request: terminal/create
    params: { command: sh, args: [job.sh], cwd: "${workspace}" }
    rule: TERM-1
    expect: { result: { terminalId: { $present: true } } }
  - { request: terminal/wait_for_exit, as: exit, background: true }
  - { request: terminal/output, rule: TERM-9, expect: result }
  - repeat: 1000
    steps:
      - if: "'first' not in answer.result.output"
        then: [{ pause: 5 }, { request: terminal/output }]
  - check: ${answer.result}
    expect: { output: { $contains: first }, truncated: false }
  - { check: "${answer.result}", rule: TERM-4, expect: { exitStatus: null } }
  - files: { go: "" }
  - { wait: exit, rule: TERM-7, expect: { result: { exitCode: 3 } } }
  - request: terminal/output
    rule: TERM-4
    expect: { result: { exitStatus: { exitCode: 3 } } }
  - request: terminal/release
