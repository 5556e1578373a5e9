about: Accept-edits mode allows edits and deletions in the workspace unasked, and no other kind of call.
rules: [POLICY-2, PERM-4]
evidence: reference
client: { policy: accept-edits }
files: { src: { folder: true }, alias: { link: src } }
steps:
  - each: [edit, delete]
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: "${item}", rawInput: { path: a.txt } }
        choose: reject
        expect: allow_once
  - each: [{ file_path: "${workspace}/src/../new/b.txt" }, { path: .gitignore }, { path: alias/a.txt }]
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: edit, rawInput: "${item}" }
        choose: reject
        expect: allow_once
  - each: [move, execute, read, fetch, other]
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: "${item}", rawInput: { path: a.txt } }
        choose: allow_always
        expect: allow_always
