about: An edit that fails after its diff was announced is no change.
rules: [VIBE-15, DIFF-6]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
files:
  notes.txt: "alpha\n"
steps:
  - edit: { path: notes.txt, old: delta, new: DELTA }
shown:
  - tools: [{ status: failed }]
  - rule: DIFF-6
    changes: { $any_of: [null, []] }
disk:
  notes.txt: "alpha\n"
