about: In bypass mode every call is allowed unasked, and only once.
rules: [PERM-4, POLICY-2]
evidence: reference
client: { policy: bypass }
steps:
  - each: [edit, delete, move, execute, fetch, other]
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: "${item}", rawInput: { path: a.txt } }
        choose: reject
        expect: allow_once
shown: { permissions: [] }
