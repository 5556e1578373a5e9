about: A limit of zero keeps nothing; it is neither an error nor the absence of a limit.
rules: [TERM-5, SHELL-3]
evidence: spec
steps:
  - request: terminal/create
    params: { command: printf, args: [abc], outputByteLimit: 0 }
    expect: result
  - request: terminal/wait_for_exit
  - { request: terminal/output, expect: { result: { output: "", truncated: true } } }
  - request: terminal/release
