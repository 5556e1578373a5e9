about: Writing into a file that exists and is empty is an edit, even from agents that give a new file empty old text.
rules: [DIFF-3, DIFF-1]
evidence: reference
providers: [cursor, gemini, vibe, qwen, antigravity, "antigravity:server"]
files:
  empty.txt: ""
steps:
  - write: { path: empty.txt, text: "hello\n" }
shown:
  changes: [{ change: modified, old: "", new: "hello\n" }]
