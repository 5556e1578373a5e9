about: Output past the limit loses its beginning and is flagged; output that just fits is not.
rules: [TERM-5]
evidence: spec
steps:
  - request: terminal/create
    params: { command: printf, args: [abcdefghij], outputByteLimit: 4 }
  - request: terminal/wait_for_exit
  - request: terminal/output
    expect: { result: { output: { $regex: "^g?h?i?j$" }, truncated: true } }
  - request: terminal/release
  - request: terminal/create
    params: { command: printf, args: [abcd], outputByteLimit: 4 }
  - request: terminal/wait_for_exit
  - request: terminal/output
    expect: { result: { output: abcd, truncated: false } }
  - request: terminal/release
