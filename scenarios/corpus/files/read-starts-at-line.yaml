about: A read with `line` starts there, counting from 1, and runs to the end.
rules: [FS-2]
evidence: spec
files: { a.txt: "one\ntwo\nthree" }
steps:
  - each: [{ line: 1, text: "one\ntwo\nthree" }, { line: 2, text: "two\nthree" }, { line: 3, text: three }]
    steps:
      - request: fs/read_text_file
        params: { path: "${workspace}/a.txt", line: "${item.line}" }
        expect: { result: { content: { $any_of: ["${item.text}", "${item.text}\n"] } } }
