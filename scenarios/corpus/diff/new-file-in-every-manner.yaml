about: However an agent marks a new file, its text is shown, and it is counted as added.
rules: [DIFF-1, DIFF-6]
evidence: reference
providers: [cursor, gemini, vibe, qwen, antigravity, "antigravity:server"]
steps:
  - write: { path: new.txt, text: "hello\n" }
shown:
  - tools: { $contains: { diffs: [{ path: { $contains: new.txt }, new: { $contains: hello } }] } }
  - rule: DIFF-6
    changes: [{ change: added, old: null, new: "hello\n", hunks: [{ old_start: 0, lines: ["+hello\n"] }] }]
    tools: [{ name: Write, outcome: succeeded }]
