about: A read after a write returns the new text, not a remembered one.
rules: [FS-1]
evidence: spec
files: { a.txt: first }
steps:
  - { request: fs/read_text_file, params: { path: "${workspace}/a.txt" }, expect: { result: { content: first } } }
  - { request: fs/write_text_file, params: { path: "${workspace}/a.txt", content: second }, expect: result }
  - { request: fs/read_text_file, params: { path: "${workspace}/a.txt" }, expect: { result: { content: second } } }
