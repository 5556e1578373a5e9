about: Calls on files are Read, Edit, Write or Delete, whatever their titles.
rules: [CARD-1]
evidence: reference
files:
  a.txt: A
steps:
  - read: a.txt
  - edit: { path: a.txt, old: A, new: B }
  - write: { path: b.txt, text: B }
  - remove: a.txt
shown:
  tools:
    - { name: Read, input: "${workspace}/a.txt" }
    - { name: Edit, input: "${workspace}/a.txt" }
    - { name: Write, input: "${workspace}/b.txt" }
    - { name: Delete, input: "${workspace}/a.txt" }
