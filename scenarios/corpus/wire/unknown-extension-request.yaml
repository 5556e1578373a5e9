about: An extension request that the client does not know is answered, with a well-formed error.
rules: [EXT-3, BUG-7, ERR-1, RPC-4]
evidence: { report: "https://github.com/xenodium/agent-shell/pull/394" }
steps:
  - request: _example.com/update_todos
    params: { todos: [] }
  - { check: "${answer}", rule: ERR-2, expect: { error: { code: -32601 } } }
  - request: _example.com/no_params
  - say: Done.
shown:
  reply: Done.
