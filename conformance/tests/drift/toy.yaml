profile: 1
about: The agent in toy.rs.
evidence: { recording: Toy 2.0 }
extends: generic
answers:
  initialize: { result: { protocolVersion: 1, agentInfo: { name: toy, version: "1.0" } } }
manners:
  turn: [{ let: { replies: 1 } }]
  end:
    - if: stop == 'cancelled'
      then: [{ respond: session/prompt, result: { stopReason: cancelled } }]
      else: [{ respond: session/prompt, result: { stopReason: "${stop}", _meta: { tokens: "${replies * 45}" } } }]
  permit:
    - let: { replies: "${replies + 1}" }
    - { permission: { toolCallId: "call-${call}" }, expect: "${expect}" }
    - { if: "not answer.allowed and choose != 'nothing'", manner: finish, params: { failure: Not allowed. } }
real:
  env: { TOY_MODEL: "${model}", TOY_KEY: dummy }
  home:
    .toy.json: { telemetry: false }
  inherits: [.toy.json]
  tools:
    run: { name: shell, arguments: { command: "${command}" } }
  usage: { input: 40, output: 5 }
  limit: { status: 429, body: { error: { message: Rate limit exceeded. } } }
