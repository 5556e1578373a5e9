about: A commit that would open an editor for its message is put to the user.
rules: [GIT-8]
evidence: reference
client: { policy: accept-edits }
files:
  .git/HEAD: "ref: refs/heads/main\n"
  .git/objects: { folder: true }
  .git/refs: { folder: true }
  .git/config: "[core]\nhooksPath = .git/hooks\n"
steps:
  - each:
      - git commit
      - git commit -a
      - git commit --amend
      - git commit -m
      - git commit -- -m
      - git commit -- -m t
      - git commit --author -m
      - git commit -t template
      - git add . && git commit
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
