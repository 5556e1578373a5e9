about: Edits do not compose across turns, and a turn with no diffs has no changes.
rules: [DIFF-5, DIFF-6]
evidence: reference
files:
  a.txt: A
steps:
  - prompt: First.
  - edit: { path: a.txt, old: A, new: B }
  - prompt: Second.
  - run: touch a.txt
  - prompt: Third.
  - edit: { path: a.txt, old: B, new: C }
shown:
  turns:
    - changes: [{ old: A, new: B, revision: 1 }]
    - changes: []
    - changes: [{ old: B, new: C, revision: 1 }]
