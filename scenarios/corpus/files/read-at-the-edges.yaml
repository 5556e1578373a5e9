about: Line 0 acts as line 1, a range past the end is empty, and a part keeps its line ends.
rules: [FENCE-8]
evidence: reference
files: { a.txt: "one\r\ntwo\r\nthree", latin1.txt: { bytes: [99, 97, 102, 233, 10] } }
steps:
  - each:
      - { line: 0, limit: 1, text: "one\r\n" }
      - { line: 2, text: "two\r\nthree" }
      - { line: 4, text: "" }
      - { limit: 0, text: "" }
      - { line: 4294967295, limit: 4294967295, text: "" }
    steps:
      - request: fs/read_text_file
        params: { path: "${workspace}/a.txt", line: "${item.line}", limit: "${item.limit}" }
        expect: { result: { content: "${item.text}" } }
  - request: fs/read_text_file
    params: { path: "${workspace}/latin1.txt" }
    expect: { result: { content: "caf\uFFFD\n" } }
