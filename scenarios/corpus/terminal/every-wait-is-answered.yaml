about: Two waits that are open together, and one that comes after the exit, all get the exit code.
rules: [TERM-7]
evidence: spec
files:
  job.sh: until [ -e go ]; do sleep 0.01; done; exit 200
steps:
  - request: terminal/create
    params: { command: sh, args: [job.sh], cwd: "${workspace}" }
  - { request: terminal/wait_for_exit, as: first, background: true }
  - { request: terminal/wait_for_exit, as: second, background: true }
  - files: { go: "" }
  - { wait: first, expect: &code { result: { exitCode: 200 } } }
  - { wait: second, expect: *code }
  - { request: terminal/wait_for_exit, expect: *code }
  - request: terminal/release
