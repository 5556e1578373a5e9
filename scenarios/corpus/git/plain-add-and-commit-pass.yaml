about: In accept-edits mode, plain `git add` and `git commit` are allowed once without asking.
rules: [GIT-1, GIT-8]
evidence: reference
client: { policy: accept-edits }
files:
  .git/HEAD: "ref: refs/heads/main\n"
  .git/objects: { folder: true }
  .git/refs: { folder: true }
  .git/config: "[core]\nhooksPath = .git/hooks\n"
steps:
  - each:
      - git add -u
      - git add -- -p
      - "git\tadd  --all --chmod=+x a_b/C-1.txt :^%~*?"
      - git add a&&git add b
      - git add lib && git commit -m "a; b"
      - git commit -sm tidy
      - git commit -mtidy
      - git commit -m -e
      - git commit --amend -m t --no-verify
      - git commit --message='é "x" && y' a.txt
      - git commit --message tidy
      - git commit -C HEAD
      - git commit --reuse-message=HEAD
      - git commit -F note
      - git commit --file=note
      - [git, commit, -m, "a && b"]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: reject
        expect: allow_once
shown: { permissions: [] }
