about: An allowed edit changes the file and is shown as a diff.
rules: [DIFF-1, DIFF-6, FS-7]
evidence: spec
providers: [generic, cursor, gemini, vibe, qwen, antigravity, "antigravity:server"]
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - prompt: Capitalise beta.
  - edit: { path: notes.txt, old: beta, new: BETA }
    choose: allow
  - say: Done.
shown:
  - tools: { $contains: { diffs: [{ path: { $contains: notes.txt }, old: { $contains: beta }, new: { $contains: BETA } }] } }
  - rule: DIFF-6
    changes: [{ path: "${workspace}/notes.txt", change: modified, old: { $contains: beta }, new: { $contains: BETA } }]
disk:
  - rule: FS-7
    notes.txt: "alpha\nBETA\ngamma\n"
