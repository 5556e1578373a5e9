about: A file that an agent overwrites with no text is never shown as deleted.
rules: [DIFF-4, DIFF-6]
evidence: reference
providers: [cursor, gemini, vibe, qwen, antigravity, "antigravity:server"]
files:
  log.txt: "old\n"
steps:
  - write: { path: log.txt, text: "" }
shown:
  - tools: { $contains: { diffs: [{ change: { $not: deleted }, new: "" }] } }
  - rule: DIFF-6
    changes: [{ change: modified, old: "old\n", new: "" }]
