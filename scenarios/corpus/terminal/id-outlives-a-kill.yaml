about: After a kill the id still gives the exit and the output, and a second kill does no harm.
rules: [TERM-8, SHELL-5]
evidence: spec
files:
  job.sh: printf started; exec sleep 30
steps:
  - request: terminal/create
    params: { command: sh, args: ["${workspace}/job.sh"] }
  - request: terminal/output
  - repeat: 1000
    steps:
      - if: "'started' not in answer.result.output"
        then: [{ pause: 5 }, { request: terminal/output }]
  - { request: terminal/kill, expect: result }
  - { request: terminal/wait_for_exit, expect: result }
  - { check: "${answer.result}", rule: SHELL-5, expect: { exitCode: null, signal: SIGTERM } }
  - request: terminal/kill
  - request: terminal/output
    expect: { result: { output: { $contains: started }, exitStatus: { $present: true } } }
  - { request: terminal/release, expect: result }
