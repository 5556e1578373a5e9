about: An unknown notification that names the session gets no reply, and the turn goes on.
rules: [RPC-5, BUG-8, EXT-4]
evidence: { report: "https://github.com/RAIT-09/obsidian-agent-client/issues/137" }
steps:
  - { notify: _example.com/metadata, params: { sessionId: "${session}", credits: 3 } }
  - notify: session/weather
  - permission: Run the tests
    expect: result
  - say: Done.
shown:
  - { rule: BUG-8, reply: Done., error: null, warnings: { $not: { $contains: { $contains: example.com/metadata } } } }
