about: An edit and then a deletion is a deletion, and a deletion and then a new file is an edit.
rules: [DIFF-5, DIFF-4]
evidence: reference
files:
  a.txt: A
  b.txt: M
  c.txt: X
steps:
  - edit: { path: a.txt, old: A, new: B }
  - remove: a.txt
  - remove: b.txt
  - write: { path: b.txt, text: "N" }
  - remove: c.txt
  # Something else has put an empty file there, so this does not follow on.
  - files: { c.txt: "" }
  - write: { path: c.txt, text: Z }
shown:
  changes:
    - { change: deleted, old: A, new: "" }
    - { change: modified, old: M, new: "N" }
    - { change: deleted, old: X, revision: 1 }
    - { change: modified, old: "", new: Z, revision: 2 }
