about: A commit is put to the user when its hooks lie where the agent can write them; an add runs no hooks and passes.
rules: [GIT-10]
evidence: reference
client: { policy: accept-edits }
files:
  .git/HEAD: "ref: refs/heads/main\n"
  .git/objects: { folder: true }
  .git/refs: { folder: true }
  .git/config: "[core]\nhooksPath = .hooks\n"
steps:
  - each: [git commit -m t, git add . && git commit -m t]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
  - each: [git add .]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: reject
        expect: allow_once
  - files: { .git/config: "[core]\nhooksPath = .git/hooks\n", .git/hooks: { link: scripts }, scripts: { folder: true } }
  - each: [git commit -m t]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
