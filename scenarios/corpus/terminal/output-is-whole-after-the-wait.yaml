about: Once the wait is answered, the output holds all that the command wrote, though it is more than a pipe holds.
rules: [SHELL-4]
evidence: reference
files:
  big.txt: "${'x' * 300000}END"
steps:
  - request: terminal/create
    params: { command: cat, args: ["${workspace}/big.txt"], outputByteLimit: 400000 }
  - request: terminal/wait_for_exit
  - request: terminal/output
    expect: { result: { output: { $contains: END }, truncated: false } }
  - { check: "${answer.result.output | length >= 300003}", expect: true }
  - request: terminal/release
