about: A permission that the agent withdraws still gets exactly one answer.
rules: [CANCEL-7, CANCEL-6, RPC-2]
evidence: spec
steps:
  - { permission: Run the tests, id: 41, as: tests, choose: nothing }
  - { notify: $/cancel_request, params: { requestId: 41 } }
  - { choose: allow, to: tests }
  - wait: tests
    expect: { $any_of: [{ result: { $present: true } }, { error: { code: -32800 } }] }
