about: When the agent answers with a version that does not exist, the client stops and says so.
rules: [INIT-4, INIT-5]
evidence: spec
steps:
  - initialize:
    result: { protocolVersion: 99 }
shown:
  - rule: INIT-5
    errors: { $contains: { act: start } }
