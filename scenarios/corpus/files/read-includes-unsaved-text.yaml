about: A read returns the editor's unsaved text, and the file's own once that is dropped.
rules: [FS-4]
evidence: spec
files: { a.txt: saved }
steps:
  - act: { act: buffer, path: "${workspace}/a.txt", text: "not\nsaved" }
  - prompt: Read it.
  - { request: fs/read_text_file, params: { path: "${workspace}/a.txt" }, expect: { result: { content: "not\nsaved" } } }
  - { request: fs/read_text_file, params: { path: "${workspace}/a.txt", line: 2 }, expect: { result: { content: saved } } }
  - end
  - act: { act: buffer, path: "${workspace}/a.txt", text: null }
  - prompt: Again.
  - { request: fs/read_text_file, params: { path: "${workspace}/a.txt" }, expect: { result: { content: saved } } }
