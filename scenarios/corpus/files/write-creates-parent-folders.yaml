about: A write makes the folders that it needs, and is answered with an empty object.
rules: [FENCE-8]
evidence: reference
steps:
  - request: fs/write_text_file
    params: { path: "${workspace}/a/b/c.txt", content: deep }
    expect: { result: { $exact: {} } }
disk: { a/b/c.txt: deep }
