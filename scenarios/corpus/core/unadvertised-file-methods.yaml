about: A client that has not advertised file access answers a read or a write with "method not found".
rules: [ERR-2, RPC-2]
evidence: spec
client:
  capabilities: {}
files:
  a.txt: "alpha\n"
steps:
  - if: client.fs.readTextFile or client.fs.writeTextFile
    skip: the client advertises file access
  - request: fs/read_text_file
    params: { path: "${workspace}/a.txt" }
    force: true
    rule: RPC-2
  - { check: "${answer}", expect: { error: { code: -32601 } } }
  - request: fs/write_text_file
    params: { path: "${workspace}/a.txt", content: "" }
    force: true
    rule: RPC-2
  - { check: "${answer}", expect: { error: { code: -32601 } } }
