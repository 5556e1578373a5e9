about: Git is put to the user when `.git` is missing, a link, or a pointer into the worktree or a temporary folder.
rules: [GIT-10]
evidence: reference
client: { policy: accept-edits }
files: { own/.git: { folder: true }, ../main/.git/worktrees/w/commondir: "../..\n", ../plain: { folder: true } }
steps:
  - &asked
    permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: git add . } }
    choose: allow_always
    expect: allow_always
  - each: ["gitdir: own/.git", "gitdir: ${outside}/main/.git/worktrees/w", "gitdir: ../plain", nonsense]
    steps:
      - files: { .git: "${item}\n" }
      - *asked
  - files: { .git: { link: own/.git } }
  - *asked
