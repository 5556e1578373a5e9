about: Releasing a terminal ends its command, which a second one sees when their pipe closes.
rules: [TERM-10]
evidence: spec
files:
  hold.sh: mkfifo pipe; exec sleep 30 > pipe
  watch.sh: until [ -p pipe ]; do sleep 0.01; done; exec < pipe; rm pipe; printf joined; cat
steps:
  - request: terminal/create
    params: { command: sh, args: [hold.sh], cwd: "${workspace}" }
    as: holder
  - request: terminal/create
    params: { command: sh, args: [watch.sh], cwd: "${workspace}" }
  - request: terminal/output
  - repeat: 1000
    steps:
      - if: "'joined' not in answer.result.output"
        then: [{ pause: 5 }, { request: terminal/output }]
  - request: terminal/release
    params: { terminalId: "${holder.result.terminalId}" }
    expect: result
  - { request: terminal/wait_for_exit, expect: result }
  - request: terminal/release
