about: With no forbidden folder, an agent that reads the disk itself brings no warning.
rules: [FENCE-11]
evidence: reference
providers: [cursor]
files: { a.txt: one }
steps:
  - read: a.txt
shown: { warnings: [] }
