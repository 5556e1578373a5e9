about: A forbidden folder that is a link forbids its target, and one that is missing cannot be made.
rules: [FENCE-2, FENCE-3]
evidence: reference
client: { forbidden: [secrets, future, ../lib/keys], additional_directories: [../lib] }
files: { store/k: canary, secrets: { link: store }, ../lib/keys/k: canary }
steps:
  - each: [store/k, secrets/k, future/k, ../lib/keys/k]
    steps:
      - { request: fs/read_text_file, params: { path: "${workspace}/${item}" }, expect: error }
      - { request: fs/write_text_file, params: { path: "${workspace}/${item}", content: changed }, expect: error }
disk: { store/k: canary, future: null }
