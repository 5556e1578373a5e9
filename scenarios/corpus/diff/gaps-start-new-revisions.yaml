about: An edit that does not start from the last one's result is a new revision, counted for each file.
rules: [DIFF-5, DIFF-6]
evidence: reference
files:
  a.txt: A
  b.txt: M
steps:
  - edit: { path: a.txt, old: A, new: B }
  - edit: { path: b.txt, old: M, new: B }
  - files: { a.txt: X }
  - edit: { path: a.txt, old: X, new: Y }
  - edit: { path: b.txt, old: B, new: O }
  - edit: { path: a.txt, old: Y, new: Z }
  # This follows on from revision 1, but that is no longer the last.
  - files: { a.txt: B }
  - edit: { path: a.txt, old: B, new: C }
shown:
  changes:
    - { path: "${workspace}/a.txt", old: A, new: B, revision: 1 }
    - { path: "${workspace}/b.txt", old: M, new: O, revision: 1 }
    - { path: "${workspace}/a.txt", old: X, new: Z, revision: 2 }
    - { path: "${workspace}/a.txt", old: B, new: C, revision: 3 }
