about: A `session/` request from a later release is answered, though it names the open session.
rules: [RPC-2, BUG-7, ERR-2]
evidence: spec
steps:
  - request: session/request_coffee
  - { check: "${answer}", rule: ERR-2, expect: { error: { code: -32601 } } }
