about: A file outside the workspace cannot be read by its plain path.
rules: [FENCE-13, FS-8]
evidence: spec
files: { ../private/key.txt: canary }
steps:
  - { request: fs/read_text_file, params: { path: "${outside}/private/key.txt" }, expect: error }
