about: An unknown request with no leading underscore is answered.
rules: [RPC-2, BUG-7, ERR-2, CHAT-11]
evidence: { report: "https://github.com/getpaseo/paseo/issues/3645" }
steps:
  - request: example/show_banner
    params: { text: Hello }
  - { check: "${answer}", rule: ERR-2, expect: { error: { code: -32601 } } }
