about: A command starts only in a real folder that the agent may reach.
rules: [SHELL-2, FENCE-12]
evidence: reference
client: { forbidden: [vault] }
files: { src/a.txt: inside, vault/k: canary, ../private/k: canary, out: { link: ../private } }
steps:
  - each: [vault, out, src/a.txt, missing]
    steps:
      - request: terminal/create
        params: { command: printf, args: [ran], cwd: "${workspace}/${item}" }
        expect: { error: { code: -32602 } }
  - { request: terminal/create, params: { command: cat, args: [a.txt], cwd: "${workspace}/src" } }
  - request: terminal/wait_for_exit
  - { request: terminal/output, expect: { result: { output: inside } } }
  - request: terminal/release
disk: { missing: null }
