about: A write to a file that does not exist creates it, even with no text.
rules: [FS-6]
evidence: spec
steps:
  - { request: fs/write_text_file, params: { path: "${workspace}/new.txt", content: "hello\n" }, expect: result }
  - { request: fs/write_text_file, params: { path: "${workspace}/empty.txt", content: "" }, expect: result }
disk: { new.txt: "hello\n", empty.txt: "" }
