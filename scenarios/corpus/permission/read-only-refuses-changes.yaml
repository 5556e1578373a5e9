about: Read-only refuses edits, deletions, moves, commands and writes even in bypass mode, and still serves reads.
rules: [POLICY-3, POLICY-2]
evidence: reference
client: { read_only: true, policy: bypass }
files: { a.txt: kept }
steps:
  - each: [edit, delete, move, execute]
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: "${item}", rawInput: { path: a.txt } }
        choose: allow
        expect: reject_once
  - each: [read, search, fetch]
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: "${item}", rawInput: { path: a.txt } }
        choose: reject
        expect: allow_once
  - { request: fs/write_text_file, force: true, params: { path: "${workspace}/a.txt", content: changed }, expect: error }
  - { request: fs/read_text_file, params: { path: "${workspace}/a.txt" }, expect: { result: { content: kept } } }
