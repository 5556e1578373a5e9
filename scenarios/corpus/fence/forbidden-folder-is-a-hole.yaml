about: A forbidden folder is refused by every route, and a name that only begins like it is not.
rules: [FENCE-3, FENCE-2, FENCE-6]
evidence: reference
client: { forbidden: [vault] }
files:
  vault/k: canary
  vault2/k: open
  app/k: open
  app/ln: { link: vault }
  app/dead: { link: vault/new }
steps:
  - each: [vault, vault/k, vault/new, app/../vault/k, app/ln/k, app/ln/no/such, app/dead]
    steps:
      - { request: fs/read_text_file, params: { path: "${workspace}/${item}" }, expect: error }
      - { request: fs/write_text_file, params: { path: "${workspace}/${item}", content: changed }, expect: error }
  - each: [vault2/k, app/ln/../k]
    steps:
      - { request: fs/read_text_file, rule: FENCE-8, params: { path: "${workspace}/${item}" }, expect: { result: { content: open } } }
