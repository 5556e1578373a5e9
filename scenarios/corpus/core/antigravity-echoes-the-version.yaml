about: The server may name whatever version it is asked for while it speaks version 1, so the client asks for 1.
rules: [AGY-25, CHAT-1]
evidence: { report: "https://github.com/pingdotgg/t3code/blob/85276bcfcb24ce5e14fad1717942004eccf56b86/packages/effect-acp/test/fixtures/antigravity-initialize.json" }
providers: ["antigravity:server"]
steps:
  - initialize:
    rule: CHAT-1
    expect: { protocolVersion: 1 }
    result: { protocolVersion: "${request.params.protocolVersion}" }
  - say: Hi.
shown:
  reply: Hi.
