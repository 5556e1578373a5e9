about: Two edits that follow on from each other are one change for the turn.
rules: [DIFF-5]
evidence: reference
providers: [generic, cursor, gemini, vibe, qwen, antigravity, "antigravity:server", "antigravity:print"]
files:
  a.txt: "A\n"
steps:
  - edit: { path: a.txt, old: "A\n", new: "B\n" }
  - edit: { path: a.txt, old: "B\n", new: "C\n" }
shown:
  changes: [{ old: "A\n", new: "C\n", revision: 1, hunks: [{ lines: ["-A\n", "+C\n"] }] }]
