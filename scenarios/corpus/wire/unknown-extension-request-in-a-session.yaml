about: An unknown extension request is answered also when it names the session.
rules: [EXT-3, BUG-7, RPC-2]
evidence: { report: "https://github.com/QwenLM/qwen-code/pull/4925" }
steps:
  - request: _example.com/drain_queue
    params: { sessionId: "${session}" }
  - { check: "${answer}", rule: ERR-2, expect: { error: { code: -32601 } } }
