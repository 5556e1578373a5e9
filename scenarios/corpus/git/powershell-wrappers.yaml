about: Git passes as the one script of PowerShell, read by PowerShell's own rules for quotes and backslashes.
rules: [GIT-3, GIT-5]
evidence: reference
client: { policy: accept-edits }
files: { .git: { folder: true } }
steps:
  - each:
      - [pwsh, -Command, 'git add src\a.rs && git add b']
      - [powershell, -NoProfile, -nologo, -NonInteractive, -c, "git add “a; b” ‘c; d’"]
      - [pwsh, -c, "git add 'a''-p'"]
      - [pwsh, -c, "git add a'b'-p"]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: reject
        expect: allow_once
  - each:
      - [pwsh, git add .]
      - [pwsh, -File, git add .]
      - [pwsh, -NoExit, -Command, git add .]
      - [pwsh, -c, git add .; ls]
      - [pwsh, -c, git add a & git add b]
      - [pwsh, -c, "git add 'a'-p"]
      - [pwsh, -c, "git add 'open"]
      - [pwsh, -c, 'git add "a” ; ls “b"']
      - [pwsh, -c, "git add @more"]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
