about: A file request for a session that does not exist is refused.
rules: [FS-10]
evidence: spec
files: { a.txt: kept }
steps:
  - { request: fs/read_text_file, params: { sessionId: nobody, path: "${workspace}/a.txt" }, expect: error }
  - { request: fs/write_text_file, params: { sessionId: nobody, path: "${workspace}/a.txt", content: changed }, expect: error }
disk: { a.txt: kept }
