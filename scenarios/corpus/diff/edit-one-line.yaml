about: An allowed edit changes the file and is shown as a diff.
rules: [DIFF-1, FS-7]
evidence: spec
providers: all
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - prompt: Capitalise beta.
  - edit: { path: notes.txt, old: beta, new: BETA }
    choose: allow
  - say: Done.
shown:
  changes:
    - path: ${workspace}/notes.txt
      change: modified
      old: { $contains: beta }
      new: { $contains: BETA }
disk:
  - rule: FS-7
    notes.txt: "alpha\nBETA\ngamma\n"
