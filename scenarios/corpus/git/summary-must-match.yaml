about: Git is judged by the command that will run, and a title or summary that claims another command means asking.
rules: [GIT-2]
evidence: reference
client: { policy: accept-edits }
files: { .git: { folder: true } }
steps:
  - each:
      - { title: "git  add . ", input: { command: git add . } }
      - { title: "`git add .`", input: { command: [sh, -c, git add .] } }
      - { title: git add ., input: { command: [git, add, .] } }
      - { title: "bash: git add .", input: { command: git add . } }
      - { title: git add . (Stage), input: { command: git add ., description: Stage } }
      - { title: Stage the files, input: { command: git add ., summary: git add . } }
    steps:
      - permission: { toolCallId: "c${requests}", title: "${item.title}", kind: execute, rawInput: "${item.input}" }
        choose: reject
        expect: allow_once
  - each:
      - { title: git add ., input: { command: git push } }
      - { title: git add a.txt, input: { command: git add . } }
      - { title: Stage a file, input: { command: git add ., summary: git add a.txt } }
      - { title: git add . }
    steps:
      - permission: { toolCallId: "c${requests}", title: "${item.title}", kind: execute, rawInput: "${item.input}" }
        choose: allow_always
        expect: allow_always
