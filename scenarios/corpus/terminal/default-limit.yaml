about: With no limit the last MiB is kept, and a limit beyond all reason is no error.
rules: [SHELL-3]
evidence: reference
steps:
  - request: terminal/create
    params: { command: printf, args: ["a%1048575sz", ""] }
  - request: terminal/wait_for_exit
  - request: terminal/output
    expect: { result: { output: { $length: 1048576 }, truncated: true } }
  - request: terminal/create
    params: { command: printf, args: [abc], outputByteLimit: 18446744073709551615 }
  - request: terminal/wait_for_exit
  - { request: terminal/output, expect: { result: { output: abc, truncated: false } } }
