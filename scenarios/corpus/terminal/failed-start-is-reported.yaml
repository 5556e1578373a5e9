about: A command that cannot start gives an error or an exit status, and no wait that never ends.
rules: [BUG-28]
evidence: { report: "https://github.com/LodyAI/Lody/pull/645" }
steps:
  - { request: terminal/create, params: { command: "${workspace}/no such program" } }
  - if: answer.result
    then:
      - { request: terminal/wait_for_exit, expect: { $not: { result: { exitCode: 0 } } } }
      - request: terminal/release
