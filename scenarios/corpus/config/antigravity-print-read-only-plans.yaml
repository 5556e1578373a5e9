about: A read-only client launches print mode in plan mode, since nothing else would stop a write.
rules: [AGY-12]
evidence: { report: "https://github.com/chark1es/h4rn/blob/4a4c0b0fca9e911879a15359dcfa7f81f6b21509/docs/research/antigravity.md" }
providers: ["antigravity:print"]
client: { read_only: true }
steps:
  - prompt: Hello.
  - check: ${launch.args | join(' ')}
    expect: { $regex: "--mode[ =]plan" }
