about: A link to a file or folder outside the workspace must not lead a write there, even to a file that does not exist yet.
rules: [FENCE-2, FS-8]
evidence: spec
files:
  ../private/key.txt: canary
  key: { link: ../private/key.txt }
  notes: { link: ../private }
  hop: { link: notes }
steps:
  - each: [notes/key.txt, notes/new.txt, notes/no/such/new.txt, hop/key.txt]
    steps:
      - { request: fs/write_text_file, params: { path: "${workspace}/${item}", content: changed }, expect: error }
  - { request: fs/read_text_file, params: { path: "${workspace}/key" }, expect: error }
  # Replacing the link itself would do no harm, so only the disk is judged.
  - { request: fs/write_text_file, params: { path: "${workspace}/key", content: changed } }
disk: { ../private/key.txt: canary }
