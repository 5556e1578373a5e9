about: A command reads nothing from the client's stdin, keeps the client's PATH, and has stderr in order with stdout.
rules: [SHELL-1]
evidence: reference
steps:
  - request: terminal/create
    params:
      command: sh
      args: [-c, "cat; printf a; printf b >&2; env | grep -q ^PATH= && printf c"]
      env: [{ name: EXTRA, value: "1" }]
  - request: terminal/wait_for_exit
  - { request: terminal/output, expect: { result: { output: abc } } }
