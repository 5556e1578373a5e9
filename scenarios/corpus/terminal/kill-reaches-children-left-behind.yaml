about: A child in the background does not hold up the wait, and a kill ends it after its parent has gone.
rules: [SHELL-5, SHELL-1]
evidence: reference
client: { timers: { kill: 30 } }
files:
  hold.sh: mkfifo pipe; exec 3> pipe; rm pipe; sleep 30 &
  watch.sh: until [ -p pipe ]; do sleep 0.01; done; cat pipe
steps:
  - { request: terminal/create, params: { command: sh, args: [watch.sh] }, as: watcher }
  - { request: terminal/create, params: { command: sh, args: [hold.sh] } }
  - { request: terminal/wait_for_exit, expect: { result: { exitCode: 0 } } }
  - request: terminal/kill
  - request: terminal/wait_for_exit
    params: { terminalId: "${watcher.result.terminalId}" }
    expect: { result: { exitCode: 0 } }
