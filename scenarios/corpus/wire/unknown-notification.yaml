about: An unknown notification that names no session gets no reply and raises no error.
rules: [RPC-5, BUG-8, EXT-4]
evidence: { report: "https://github.com/agentclientprotocol/rust-sdk/issues/228" }
steps:
  - { notify: _example.com/settings_changed, params: {} }
  - notify: example/heartbeat
  - permission: Run the tests
    expect: result
  - say: Done.
shown:
  - { rule: BUG-8, reply: Done., error: null, warnings: { $not: { $contains: { $contains: settings_changed } } } }
