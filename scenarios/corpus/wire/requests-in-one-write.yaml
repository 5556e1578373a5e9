about: Requests that arrive together get one response each, every one on a line of its own.
rules: [RPC-2, WIRE-4, WIRE-7, RPC-4, RPC-11]
evidence: spec
steps:
  - repeat: 8
    steps:
      - { request: _example.com/ping, params: { n: "${n}" }, background: true }
  - permission: Run the tests
    expect: result
