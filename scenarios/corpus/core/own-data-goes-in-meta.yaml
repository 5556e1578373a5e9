about: The client keeps its own keys in `_meta`, its own methods behind an underscore, and trace keys for tracing.
rules: [EXT-1, EXT-2, EXT-6, EXT-7]
evidence: spec
agent:
  agentCapabilities: { _meta: { example.com: { workspaceIndex: true } } }
steps:
  - prompt: Hello.
  - check: ${request.params._meta.traceparent}
    rule: EXT-7
    expect: { $any_of: [null, { $regex: "^[0-9a-f]{2}-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}" }] }
  - permission: Run the tests
    params: { _meta: { example.com/ticket: 7 } }
    expect: result
