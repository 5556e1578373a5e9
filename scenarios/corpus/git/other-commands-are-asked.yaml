about: Anything but the bare word `git` followed by `add` or `commit` is put to the user, not refused.
rules: [GIT-6, GIT-1]
evidence: reference
client: { policy: accept-edits }
files:
  .git/HEAD: "ref: refs/heads/main\n"
  .git/objects: { folder: true }
  .git/refs: { folder: true }
  .git/config: "[core]\nhooksPath = .git/hooks\n"
steps:
  - each:
      - git
      - git status
      - git push
      - git addx .
      - git -C sub add .
      - git -c core.hooksPath=h commit -m t
      - git.exe add .
      - ./git add .
      - Git add .
      - X=1 git add .
      - env git add .
      - ls add
      - ""
      - [git, add, 1]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
