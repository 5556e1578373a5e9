about: A command string is put to the user if a POSIX shell and PowerShell would read it differently.
rules: [GIT-3]
evidence: reference
client: { policy: accept-edits }
files: { .git: { folder: true } }
steps:
  - each:
      - git add a\b
      - git add 'it''s'
      - git add "a"b
      - git add "a” ; ls “b"
      - git add "a\" ; ls \"b"
      - git add “a”
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
