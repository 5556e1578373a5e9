about: A login method of an unknown type or shape does not keep a session from opening.
rules: [BUG-16, EXT-5]
evidence: { report: "https://github.com/zed-industries/codex-acp/issues/230" }
agent:
  authMethods:
    - { id: key, name: API key, type: env_var, vars: [{ name: EXAMPLE_KEY }] }
    - { id: ring, name: Smart ring, type: wearable }
steps:
  - say: Hi.
shown:
  reply: Hi.
