about: Two edits that follow on from each other are one change for the turn.
rules: [DIFF-5]
evidence: reference
files:
  a.txt: "A\n"
steps:
  - edit: { path: a.txt, old: A, new: B }
  - edit: { path: a.txt, old: B, new: C }
shown:
  changes: [{ old: "A\n", new: "C\n", revision: 1 }]
