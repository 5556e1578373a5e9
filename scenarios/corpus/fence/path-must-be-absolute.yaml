about: An empty path, a relative one and one that climbs above the root are invalid, though each could name a file in the workspace.
rules: [FENCE-1]
evidence: reference
files: { a.txt: kept }
steps:
  - each: ["", a.txt, ./a.txt, "${workspace[1:]}/a.txt", "/..${workspace}/a.txt"]
    steps:
      - { request: fs/read_text_file, params: { path: "${item}" }, expect: { error: { code: -32602 } } }
      - { request: fs/write_text_file, params: { path: "${item}", content: changed }, expect: { error: { code: -32602 } } }
disk: { a.txt: kept }
