about: A kill is served while a wait is open, and ends that wait.
rules: [TERM-9, TERM-8, TERM-1]
evidence: spec
steps:
  - request: terminal/create
    params: { command: sleep, args: ["60"] }
    stand_in: { runs_on: true }
  - request: terminal/wait_for_exit
    as: exit
    background: true
  - request: terminal/kill
    expect: result
  - wait: exit
    expect: { result: { exitCode: { $not: 0 } } }
  - request: terminal/release
