about: Git passes as the one script of a known POSIX shell, and in no other wrapper.
rules: [GIT-3]
evidence: reference
client: { policy: accept-edits }
files: { .git: { folder: true } }
steps:
  - each:
      - [bash, -lc, git add a && git add b]
      - [sh, -c, 'git add "a \"; b" ''c\'' d']
      - [zsh, -c, "git add 'it''s'"]
      - [/bin/sh, -c, git add .]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: reject
        expect: allow_once
  - each:
      - [./bash, -c, git add .]
      - [fish, -c, git add .]
      - [bash, -ic, git add .]
      - [sh, -c, git add ., more]
      - [sh, -c, git add . && ls]
      - [sh, -c, "git add 'a'; ls"]
      - [sh, -c, git add a & git add b]
      - [sh, -c, 'git add a\b']
      - [sh, -c, 'git add "a\"']
      - sh -c 'git add .'
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
