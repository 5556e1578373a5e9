about: An answer of version 2 is noticed and reported, though the rest of it looks like version 1.
rules: [INIT-5, AGY-25]
evidence: { report: "https://github.com/pingdotgg/t3code/blob/85276bcfcb24ce5e14fad1717942004eccf56b86/packages/effect-acp/test/fixtures/antigravity-initialize.json" }
providers: ["antigravity:server"]
steps:
  - initialize:
    result: { protocolVersion: 2 }
shown:
  errors: [{ act: start }]
