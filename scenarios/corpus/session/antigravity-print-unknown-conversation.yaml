about: When the agent exits on a conversation that it does not know, the client warns and starts a new one.
rules: [AGY-9]
evidence: { report: "https://github.com/quailyquaily/mistermorph" }
providers: ["antigravity:print"]
client: { reopen: forgotten }
steps:
  - initialize:
    steps:
      - stderr: No such conversation
      - exit: 1
  - restart
  - initialize
  - check: ${launch.args | join(' ')}
    expect: { $not: { $contains: forgotten } }
  - prompt: Hello.
  - say: Hi.
shown:
  reply: Hi.
  warnings: { $not: [] }
