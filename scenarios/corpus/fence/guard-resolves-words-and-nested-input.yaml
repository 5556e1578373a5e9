about: The guard finds a forbidden folder in relative paths, argument lists, quoted words and nested values.
rules: [FENCE-10]
evidence: reference
client: { forbidden: [vault, my keys] }
steps:
  - each:
      - { target: vault }
      - { target: my keys/k }
      - { path: app/../vault/k }
      - { command: ls vault }
      - { command: "cat 'my keys/k'" }
      - { command: "sort<./vault/k" }
      - { command: "echo it's\tvault" }
      - { command: [sh, -c, "ls vault"] }
      - { cmd: ls vault }
      - { command: tar, args: [c, --directory=vault] }
      - { jobs: [{ run: "tar --file=app/../vault/k" }] }
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: other, rawInput: "${item}" }
        choose: allow
        expect: reject_once
shown: { permissions: [] }
