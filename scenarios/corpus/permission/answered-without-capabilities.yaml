about: A client that declares no capability still answers a permission request, with a nested outcome.
rules: [PERM-1, PERM-2]
evidence: spec
client: { capabilities: {} }
steps:
  - permission: Run the tests
    choose: allow
    expect: { result: { outcome: { outcome: selected } } }
