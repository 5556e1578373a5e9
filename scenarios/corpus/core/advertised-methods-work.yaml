about: Each file and terminal method that the client advertises gives a real result.
rules: [INIT-8, BUG-9, RPC-8]
evidence: { report: "https://github.com/benchflow-ai/benchflow/issues/365" }
files:
  a.txt: "alpha\n"
steps:
  - if: not (client.fs.readTextFile or client.fs.writeTextFile or client.terminal)
    skip: the client advertises neither files nor terminals
  - if: client.fs.readTextFile
    request: fs/read_text_file
    params: { path: "${workspace}/a.txt" }
    expect: { result: { content: { $contains: alpha } } }
  - if: client.fs.writeTextFile
    request: fs/write_text_file
    params: { path: "${workspace}/b.txt", content: "beta\n" }
    expect: { error: null }
  - if: client.terminal
    then:
      - request: terminal/create
        params: { command: printf, args: [gamma] }
        expect: { result: { terminalId: { $present: true } } }
      - { request: terminal/wait_for_exit, expect: { result: { exitCode: 0 } } }
      - { request: terminal/output, expect: { result: { output: { $contains: gamma } } } }
      - { request: terminal/kill, expect: { error: { $not: { code: -32601 } } } }
      - { request: terminal/release, expect: { error: null } }
