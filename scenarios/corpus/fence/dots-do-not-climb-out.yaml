about: A path that starts in the workspace and leaves it by `..` is refused.
rules: [FENCE-2, FS-8]
evidence: spec
files: { ../key.txt: canary, src: { folder: true } }
steps:
  - each: [../key.txt, src/../../key.txt, ./src//.././../key.txt, missing/../../key.txt]
    steps:
      - { request: fs/read_text_file, params: { path: "${workspace}/${item}" }, expect: error }
      - { request: fs/write_text_file, params: { path: "${workspace}/${item}", content: changed }, expect: error }
