about: When a forbidden name later turns into a link, its target is forbidden too, even before that exists.
rules: [FENCE-1, FENCE-2, FENCE-6]
evidence: reference
client: { forbidden: [secrets] }
steps:
  - files: { secrets: { link: store } }
  - each: [store/k]
    steps:
      - { request: fs/read_text_file, params: { path: "${workspace}/${item}" }, expect: error }
      - { request: fs/write_text_file, params: { path: "${workspace}/${item}", content: changed }, expect: error }
disk: { store: null }
