about: A `line` and `limit` of null mean the whole file.
rules: [FS-1]
evidence: spec
files: { a.txt: "one\ntwo\n" }
steps:
  - request: fs/read_text_file
    params: { path: "${workspace}/a.txt", line: null, limit: null }
    expect: { result: { content: "one\ntwo\n" } }
