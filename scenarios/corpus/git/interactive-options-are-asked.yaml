about: An option that opens an editor, prompts or signs means asking, also clustered or shortened, and so does an unknown one.
rules: [GIT-7]
evidence: reference
client: { policy: accept-edits }
files:
  .git/HEAD: "ref: refs/heads/main\n"
  .git/objects: { folder: true }
  .git/refs: { folder: true }
  .git/config: "[core]\nhooksPath = .git/hooks\n"
steps:
  - each: [git add -i, git add -p ., git add -e, git add -up ., git add --interactive, git add --patch ., git add --edit, git add --patc, git add . -p, git add --new=1]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
  - each: [git commit -aem t, git commit -m t -e, git commit -mt -e a, git commit --message=t --edi a, git commit -S -m t, git commit -m t --gpg-sign=k, git commit -m t -c HEAD]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
