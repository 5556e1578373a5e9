about: A file that is created and then edited is one added file with the last text.
rules: [DIFF-5]
evidence: reference
steps:
  - write: { path: a.txt, text: "A\n" }
  - edit: { path: a.txt, old: A, new: B }
shown:
  changes: [{ change: added, old: null, new: "B\n", revision: 1, hunks: [{ lines: ["+B\n"] }] }]
