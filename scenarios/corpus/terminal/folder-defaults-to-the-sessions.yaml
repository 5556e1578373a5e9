about: A command with no folder runs in the session's.
rules: [TERM-14, SHELL-2]
evidence: spec
files:
  marker: in-the-workspace
steps:
  - { request: terminal/create, params: { command: cat, args: [marker] } }
  - request: terminal/wait_for_exit
  - { request: terminal/output, expect: { result: { output: { $contains: in-the-workspace } } } }
  - request: terminal/release
