about: Any operator but `&&` between plain commands, any expansion even in quotes, and any odd unquoted letter means asking.
rules: [GIT-4, GIT-5]
evidence: reference
client: { policy: accept-edits }
files:
  .git/HEAD: "ref: refs/heads/main\n"
  .git/objects: { folder: true }
  .git/refs: { folder: true }
  .git/config: "[core]\nhooksPath = .git/hooks\n"
steps:
  - each: [git add .; ls, git add . &&, "&& git add .", git add . && ls, git add a & git add b, git add a || git add b, git add . | cat, git add . > log]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
  - each: ["git commit -m '5$'", "git add '`ls`'", "git add 'a\nb'", "git add 'a\rb'", "git add 'a\0b'", "git add -- '--%'", "git add 'open", [git, add, $HOME]]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
  - each: [git add é, "git add {a,b}", "git add [ab]", git add (a), "git add a #b", git add !a, git add @a, "git add a\u00A0b"]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
