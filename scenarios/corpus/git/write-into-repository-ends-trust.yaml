about: Once the agent has written into `.git` through the client, plain git is put to the user.
rules: [GIT-10]
evidence: reference
client: { policy: accept-edits }
files:
  .git/HEAD: "ref: refs/heads/main\n"
  .git/objects: { folder: true }
  .git/refs: { folder: true }
  .git/config: "[core]\nhooksPath = .git/hooks\n"
steps:
  - { request: fs/write_text_file, params: { path: "${workspace}/.gitignore", content: "target\n" }, expect: result }
  - each: [git commit -m t]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: reject
        expect: allow_once
  - { request: fs/write_text_file, params: { path: "${workspace}/.git/hooks/pre-commit", content: "exit 0\n" } }
  - each: [git commit -m t, git add .]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow_always
        expect: allow_always
