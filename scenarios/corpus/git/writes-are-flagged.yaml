about: A git command that changes the repository is flagged when the user is asked, wherever it stands in the line.
rules: [GIT-11]
evidence: reference
steps:
  - each: [add, commit, rm, mv, restore, reset, checkout, switch, merge, rebase, stash, tag, branch, cherry-pick, revert]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "git ${item}" } }
  - each:
      - git status;git  reset
      - /usr/bin/git -C sub -c a=b --no-pager reset
      - git.exe add .
      - [sh, -c, git stash]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
shown:
  permissions: { $all_of: [{ $length: 19 }, { $not: { $contains: { $not: { flags: [writes to the repository] } } } }] }
