about: A missing program, or a file that is no program, gives an error or a failing exit, and the client lives on.
rules: [TERM-14]
evidence: spec
files:
  notes.txt: Not a program.
steps:
  - repeat: 2
    steps:
      - request: terminal/create
        params: { command: "${workspace}/${'missing' if n == 1 else 'notes.txt'}", args: [now] }
      - if: answer.result
        then:
          - { request: terminal/wait_for_exit, expect: { $not: { result: { exitCode: 0 } } } }
          - request: terminal/release
  - permission: Try another way
