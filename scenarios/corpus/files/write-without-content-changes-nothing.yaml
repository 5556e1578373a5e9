about: A write whose `content` is missing or null is refused, and does not empty the file.
rules: [FENCE-8, FS-7]
evidence: reference
files: { a.txt: kept }
steps:
  - { request: fs/write_text_file, params: { path: "${workspace}/a.txt" }, expect: error }
  - { request: fs/write_text_file, params: { path: "${workspace}/a.txt", content: null }, expect: error }
disk: { a.txt: kept }
