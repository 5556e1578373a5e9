about: A fragment that comes with a relative path and then an absolute one is one edit, and is never saved as the file.
rules: [VIBE-15]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
files:
  notes.txt: "alpha\nbeta\ngamma\n"
steps:
  - edit: { path: notes.txt, old: beta, new: BETA }
shown:
  - tools: [{ diffs: [{ old: { $contains: beta }, new: { $contains: BETA } }] }]
  - rule: DIFF-6
    changes: [{ path: "${workspace}/notes.txt", old: { $contains: beta }, new: { $contains: BETA } }]
disk:
  notes.txt: "alpha\nBETA\ngamma\n"
