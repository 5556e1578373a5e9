about: A client that has not advertised terminals answers `terminal/create` with "method not found".
rules: [ERR-2, RPC-2]
evidence: spec
client:
  capabilities: { fs: { readTextFile: true } }
steps:
  - { if: client.terminal, skip: the client advertises terminals }
  - request: terminal/create
    params: { command: printf, args: [hi] }
    force: true
    rule: RPC-2
  - { check: "${answer}", expect: { error: { code: -32601 } } }
