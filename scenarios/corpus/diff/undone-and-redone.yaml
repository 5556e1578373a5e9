about: An edit that is undone and made again by a third call still counts.
rules: [DIFF-5]
evidence: reference
files:
  a.txt: A
steps:
  - edit: { path: a.txt, old: A, new: B }
  - edit: { path: a.txt, old: B, new: A }
  - edit: { path: a.txt, old: A, new: B }
shown:
  changes: [{ old: A, new: B, revision: 1 }]
