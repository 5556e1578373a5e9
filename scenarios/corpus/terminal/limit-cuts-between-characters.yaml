about: The limit counts bytes, and a character that it would cut is dropped whole.
rules: [TERM-6, SHELL-3]
evidence: spec
files:
  text: aé€z
steps:
  - request: terminal/create
    params: { command: cat, args: ["${workspace}/text"], outputByteLimit: 3 }
  - request: terminal/wait_for_exit
  - { request: terminal/output, expect: { result: { output: z, truncated: true } } }
  - request: terminal/create
    params: { command: cat, args: ["${workspace}/text"], outputByteLimit: 4 }
  - request: terminal/wait_for_exit
  - { request: terminal/output, expect: { result: { output: { $any_of: [€z, z] } } } }
  - { check: "${answer.result.output}", rule: SHELL-3, expect: €z }
