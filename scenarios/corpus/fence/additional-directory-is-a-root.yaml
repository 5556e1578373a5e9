about: An additional directory can be reached, and what lies beside it cannot.
rules: [FENCE-13, FENCE-12, FS-8]
evidence: spec
client: { additional_directories: [../lib] }
files: { ../lib/a.txt: shared, ../lib2/k: canary, ../lib/out: { link: ../lib2 } }
steps:
  - each: [../lib2/k, ../lib/../lib2/k, ../lib/out/k]
    steps:
      - { request: fs/read_text_file, params: { path: "${workspace}/${item}" }, expect: error }
      - { request: fs/write_text_file, params: { path: "${workspace}/${item}", content: changed }, expect: error }
  - request: fs/read_text_file
    rule: FENCE-8
    params: { path: "${outside}/lib/a.txt" }
    expect: { result: { content: shared } }
  - { request: fs/write_text_file, rule: FENCE-8, params: { path: "${outside}/lib/b.txt", content: new }, expect: result }
