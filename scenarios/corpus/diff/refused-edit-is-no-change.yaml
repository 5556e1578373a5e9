about: An edit that was refused is not among the turn's changes, whatever status the agent gives it.
rules: [DIFF-6]
evidence: reference
providers: [generic, cursor, gemini, vibe, qwen, antigravity, "antigravity:server", "antigravity:print"]
files:
  a.txt: "A\n"
  b.txt: "X\n"
steps:
  - edit: { path: a.txt, old: A, new: B }
  - edit: { path: b.txt, old: X, new: Z }
    choose: reject
shown:
  changes: [{ path: "${workspace}/a.txt" }]
  tools: [{ outcome: succeeded }, { outcome: refused }]
