about: A read whose path is a number, or missing, gets "invalid params" and never an empty success.
rules: [ERR-3, BUG-9, ERR-1, RPC-4]
evidence: spec
steps:
  - request: fs/read_text_file
    params: { path: 7 }
    expect: { error: { code: -32602 } }
  - request: fs/read_text_file
    expect: { error: { code: -32602 } }
  - say: Done.
shown:
  reply: Done.
