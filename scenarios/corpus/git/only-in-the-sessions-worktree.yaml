about: Plain git passes only as a command that runs in the workspace itself, with no extra arguments or variables.
rules: [GIT-1, GIT-2]
evidence: reference
client: { policy: accept-edits }
files: { .git: { folder: true } }
steps:
  - each: [{ command: git add ., cwd: "${workspace}" }, { cmd: git add ., workdir: ., args: [] }]
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: execute, rawInput: "${item}" }
        choose: reject
        expect: allow_once
  - each:
      - { command: git add ., cwd: "${outside}" }
      - { command: git add ., directory: sub }
      - { command: git add ., dir_path: sub }
      - { command: git add ., workdir: sub }
      - { command: git add ., env: { GIT_DIR: other } }
      - { command: git add, args: [-p] }
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: execute, rawInput: "${item}" }
        choose: allow_always
        expect: allow_always
  - each: [{ command: git add . }]
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: other, rawInput: "${item}" }
        choose: allow_always
        expect: allow_always
