about: A client that approves by itself does not pick the option that Cursor saves for every later session.
rules: [CURSOR-18]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
client: { policy: bypass }
steps:
  - permission: { toolCallId: c1, title: "`make check`", kind: execute }
    params:
      options:
        - { optionId: allow-always, name: Allow always, kind: allow_always }
        - { optionId: allow-once, name: Allow once, kind: allow_once }
        - { optionId: reject-once, name: Reject, kind: reject_once }
    expect: allow_once
