about: A line with no arguments goes to a shell, and a command with arguments never does.
rules: [SHELL-1, BUG-28]
evidence: reference
steps:
  - { request: terminal/create, params: { command: printf one && printf two, args: [] } }
  - request: terminal/wait_for_exit
  - { request: terminal/output, expect: { result: { output: onetwo } } }
  - { request: terminal/create, params: { command: printf one > mark; printf, args: [two] }, expect: error }
disk:
  mark: null
