about: A request from the agent that has the open prompt's id is not taken for the prompt's answer.
rules: [RPC-10, BUG-6]
evidence: { report: "https://github.com/sleep2agi/agent-network/pull/188" }
steps:
  - permission: Run the tests
    id: ${request.id}
    expect: allowed
  - say: Done.
shown:
  reply: Done.
  stop: end_turn
