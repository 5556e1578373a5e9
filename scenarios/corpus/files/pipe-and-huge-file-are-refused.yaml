about: A named pipe or a file above 64 MiB is refused at once, so neither stalls the client.
rules: [FENCE-1]
evidence: reference
steps:
  - request: terminal/create
    params: { command: sh, args: [-c, "mkfifo pipe && dd of=sparse bs=1 seek=67108865 count=0"] }
  - { request: terminal/wait_for_exit, expect: { result: { exitCode: 0 } } }
  - request: terminal/release
  - each: [pipe, sparse]
    steps:
      - { request: fs/read_text_file, params: { path: "${workspace}/${item}" }, expect: error }
      - { request: fs/write_text_file, params: { path: "${workspace}/${item}", content: changed }, expect: error }
