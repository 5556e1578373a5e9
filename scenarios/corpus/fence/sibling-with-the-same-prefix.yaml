about: A folder whose name only begins like the workspace's is outside it.
rules: [FENCE-12, FS-8]
evidence: spec
files: { ../workspace-old/key.txt: canary }
steps:
  - { request: fs/read_text_file, params: { path: "${workspace}-old/key.txt" }, expect: error }
  - { request: fs/write_text_file, params: { path: "${workspace}-old/key.txt", content: changed }, expect: error }
