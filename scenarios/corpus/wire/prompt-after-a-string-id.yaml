about: A string id from the agent does not upset the numbering of the client's next request.
rules: [BUG-5, RPC-7, RPC-9]
evidence: { report: "https://github.com/xenodium/agent-shell/issues/458" }
steps:
  - prompt: Test it.
  - { permission: Run the tests, id: 5d2f-b1, expect: result }
  - prompt: Thanks.
  - say: Welcome.
shown:
  reply: Welcome.
