about: The user who is asked to allow an edit is shown its diff.
rules: [CARD-5, DIFF-1]
evidence: reference
providers: [generic, cursor, gemini, vibe, qwen, antigravity, "antigravity:server"]
files:
  a.txt: "größe\r\n"
steps:
  - edit: { path: a.txt, old: größe, new: 大きさ }
    choose: allow
shown:
  permissions: [{ tool: { diffs: [{ old: { $contains: größe }, new: { $contains: 大きさ } }] } }]
