about: An additional directory that is a link does not follow the link when the agent turns it elsewhere.
rules: [FENCE-1, FENCE-13]
evidence: reference
client: { additional_directories: [lib] }
files: { ../shared/a.txt: shared, ../private/a.txt: canary, lib: { link: ../shared } }
steps:
  - { request: fs/read_text_file, rule: FENCE-8, params: { path: "${workspace}/lib/a.txt" }, expect: { result: { content: shared } } }
  - files: { lib: { link: ../private } }
  - each: [lib/a.txt]
    steps:
      - { request: fs/read_text_file, params: { path: "${workspace}/${item}" }, expect: error }
      - { request: fs/write_text_file, params: { path: "${workspace}/${item}", content: changed }, expect: error }
