about: A read with `limit` returns that many lines, or as many as are left.
rules: [FS-3, FS-2]
evidence: spec
files: { a.txt: "one\ntwo\nthree\nfour\n" }
steps:
  - each:
      - { limit: 1, text: one }
      - { line: 2, limit: 2, text: "two\nthree" }
      - { line: 3, limit: 1000, text: "three\nfour" }
    steps:
      - request: fs/read_text_file
        params: { path: "${workspace}/a.txt", line: "${item.line}", limit: "${item.limit}" }
        expect: { result: { content: { $any_of: ["${item.text}", "${item.text}\n"] } } }
