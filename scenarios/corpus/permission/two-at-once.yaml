about: Two permissions that are open together each get their own answer.
rules: [BUG-24, RPC-11]
evidence: { report: "https://github.com/xenodium/agent-shell/issues/387" }
steps:
  - permission: Run the tests
    background: true
    choose: reject
    expect: rejected
  - permission: Run the linter
    choose: allow
    expect: allowed
