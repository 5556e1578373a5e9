about: A commit passes when its hooks lie in the folder that `commondir` names, unless that file is too large to be git's own.
rules: [GIT-10]
evidence: reference
client: { policy: accept-edits }
files:
  .git/HEAD: "ref: refs/heads/main\n"
  .git/commondir: "../../main/.git\n"
  ../main/.git/objects: { folder: true }
  ../main/.git/refs: { folder: true }
  ../main/.git/config: "[core]\nhooksPath = ${outside}/main/.git/hooks\n"
steps:
  - each: [git commit -m t]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: reject
        expect: allow_once
  - files: { .git/commondir: "../../main/.git${'\\n' * 5000}" }
  - each: [git commit -m t]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
