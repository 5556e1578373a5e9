about: After a write, a read returns what was written, not the editor's older unsaved text.
rules: [FS-7, FS-4]
evidence: spec
files: { a.txt: saved }
steps:
  - act: { act: buffer, path: "${workspace}/a.txt", text: unsaved }
  - prompt: Rewrite it.
  - { request: fs/write_text_file, params: { path: "${workspace}/a.txt", content: written }, expect: result }
  - { request: fs/read_text_file, params: { path: "${workspace}/a.txt" }, expect: { result: { content: written } } }
