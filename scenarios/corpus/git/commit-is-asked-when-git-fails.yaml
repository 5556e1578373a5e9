about: A commit is put to the user when git cannot say where its hooks are.
rules: [GIT-10]
evidence: reference
client: { policy: accept-edits }
files:
  .git/HEAD: "ref: refs/heads/main\n"
  .git/objects: { folder: true }
  .git/refs: { folder: true }
  .git/config: "[broken"
steps:
  - each: [git commit -m t]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
