about: A request that the agent makes before it answers `session/new` is answered, so that neither side waits for ever.
rules: [RPC-2, BUG-7, RPC-11]
evidence: spec
steps:
  - new_session:
    steps:
      - { request: _example.com/editor_settings, params: {} }
  - prompt: Hello.
  - say: Hi.
shown:
  reply: Hi.
