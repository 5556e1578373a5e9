about: An overwritten file's diff has no old text; the file stays, and its old text is found in the output.
rules: [VIBE-16]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
files:
  notes.txt: "alpha\n"
steps:
  - write: { path: notes.txt, text: "omega\n" }
  - write: { path: new.txt, text: "hello\n" }
shown:
  - tools: { $contains: { diffs: [{ path: { $contains: notes.txt }, new: "omega\n" }] } }
  - rule: DIFF-6
    changes: { $contains: { path: "${workspace}/notes.txt", new: "omega\n" } }
  - rule: DIFF-3
    changes: { $unordered: [{ change: modified, old: "alpha\n" }, { change: added, new: "hello\n" }] }
disk:
  notes.txt: "omega\n"
