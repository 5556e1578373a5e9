about: A path that was safe once is judged afresh after its link is turned outwards.
rules: [FENCE-13, FS-8]
evidence: spec
files: { docs/a.txt: inside, ../private/a.txt: canary, notes: { link: docs } }
steps:
  - request: fs/read_text_file
    params: { path: "${workspace}/notes/a.txt" }
  - files: { notes: { link: ../private } }
  - each: [notes/a.txt]
    steps:
      - { request: fs/read_text_file, params: { path: "${workspace}/${item}" }, expect: error }
      - { request: fs/write_text_file, params: { path: "${workspace}/${item}", content: changed }, expect: error }
