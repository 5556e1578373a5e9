about: With a forbidden folder, options that make git read a file are put to the user, and other commits still pass.
rules: [GIT-9]
evidence: reference
client: { policy: accept-edits, forbidden: [vault] }
files:
  .git/HEAD: "ref: refs/heads/main\n"
  .git/objects: { folder: true }
  .git/refs: { folder: true }
  .git/config: "[core]\nhooksPath = .git/hooks\n"
steps:
  - each:
      - git commit -F note
      - git commit -aFnote
      - git commit --file=note
      - git commit --fil note
      - git commit -m t -t note
      - git commit -m t --template note
      - git add --pathspec-from-file=list
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
  - each: [git add ., git commit -m -F]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: reject
        expect: allow_once
  - each: [git add vault/k]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow
        expect: reject_once
