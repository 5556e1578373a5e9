about: A command that only reads the repository, or is not git, has no flag.
rules: [GIT-11]
evidence: reference
steps:
  - each: [git status, git log commit, git -C add diff, echo add, legit add, git]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
shown:
  permissions: { $not: { $contains: { flags: { $contains: writes to the repository } } } }
