about: An auth status and optional capabilities that only the newer schema has are taken in without harm.
rules: [EXT-5, EXT-4]
evidence: spec
agent:
  agentCapabilities: { auth: { status: {} }, sessionCapabilities: { title: {}, systemPrompt: {}, fork: {} } }
steps:
  - { notify: auth/status_update, params: { state: half_way } }
  - permission: Run the tests
    expect: result
  - say: Done.
shown:
  reply: Done.
