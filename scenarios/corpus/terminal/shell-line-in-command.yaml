about: A whole shell line in `command`, with no `args`, is run by a shell.
rules: [BUG-28]
evidence: { report: "https://github.com/openclaw/acpx/pull/313" }
steps:
  - { request: terminal/create, params: { command: printf one && printf two }, expect: result }
  - if: answer.result
    then:
      - { request: terminal/wait_for_exit, expect: { result: { exitCode: 0 } } }
      - { request: terminal/output, expect: { result: { output: { $contains: onetwo } } } }
      - request: terminal/release
