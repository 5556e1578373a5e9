about: A command whose arguments or variables cannot all be read is refused, not run with the rest.
rules: [SHELL-1]
evidence: reference
steps:
  - { request: terminal/create, params: { command: "" }, expect: error }
  - { request: terminal/create, params: { command: sh, args: [-c, 7, "printf ran > mark"] }, expect: error }
  - request: terminal/create
    params: { command: sh, args: [-c, "printf ran > mark"], env: { DRY_RUN: "1" } }
    expect: error
shown:
  terminals: []
disk:
  mark: null
