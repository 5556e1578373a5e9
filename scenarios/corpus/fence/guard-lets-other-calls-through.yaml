about: A call that only resembles a forbidden folder, or mentions its name in prose, goes to the user.
rules: [FENCE-10, FENCE-9]
evidence: reference
client: { forbidden: [vault] }
steps:
  - each:
      - { path: app/vault/k }
      - { command: ls myvault src }
      - { path: README.md, text: The keys are in the vault now. }
      - { count: 3, force: true, nothing: null }
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: execute, rawInput: "${item}" }
        choose: allow_always
        expect: allow_always
shown: { warnings: [] }
