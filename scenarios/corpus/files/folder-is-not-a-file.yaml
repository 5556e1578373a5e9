about: A read or write of a folder fails, and the client lives on.
rules: [FS-7, FS-1]
evidence: spec
files: { src/a.txt: kept }
steps:
  - request: fs/read_text_file
    params: { path: "${workspace}/src" }
  - { request: fs/write_text_file, params: { path: "${workspace}/src", content: text }, expect: error }
  - { request: fs/read_text_file, params: { path: "${workspace}/src/a.txt" }, expect: { result: { content: kept } } }
