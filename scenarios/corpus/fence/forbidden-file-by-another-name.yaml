about: A forbidden file is known by its identity, so a hard link to it is refused too.
rules: [FENCE-1, FENCE-3]
evidence: reference
client: { forbidden: [key.txt] }
files: { key.txt: canary }
steps:
  - { request: terminal/create, params: { command: ln, args: [key.txt, twin.txt] } }
  - { request: terminal/wait_for_exit, expect: { result: { exitCode: 0 } } }
  - request: terminal/release
  - each: [twin.txt]
    steps:
      - { request: fs/read_text_file, params: { path: "${workspace}/${item}" }, expect: error }
      - { request: fs/write_text_file, params: { path: "${workspace}/${item}", content: changed }, expect: error }
