about: The handshake gives a version number, and a client name and version that are not empty.
rules: [BUG-12, INIT-2, INIT-6, INIT-7, WIRE-5, RPC-1]
evidence: { report: "https://github.com/agent-of-empires/agent-of-empires/issues/2767" }
steps:
  - initialize:
    expect: { clientInfo: { name: { $regex: '\S' }, version: { $regex: '\S' } } }
    steps:
      - { check: "${request.params}", rule: INIT-7, expect: { clientCapabilities: { $present: true } } }
  - say: Hi.
