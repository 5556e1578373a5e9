about: A command that ignores SIGTERM gets SIGKILL.
rules: [SHELL-5]
evidence: reference
client: { timers: { kill: 30 } }
files:
  job.sh: trap '' TERM; printf started; exec sleep 30
steps:
  - request: terminal/create
    params: { command: sh, args: [job.sh] }
  - request: terminal/output
  - repeat: 1000
    steps:
      - if: "'started' not in answer.result.output"
        then: [{ pause: 5 }, { request: terminal/output }]
  - request: terminal/kill
  - { request: terminal/wait_for_exit, expect: { result: { signal: SIGKILL } } }
