about: Vibe changes the disk itself, and the client learns of it from the call alone.
rules: [VIBE-3]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
files:
  notes.txt: "alpha\nbeta\n"
steps:
  - edit: { path: notes.txt, old: beta, new: BETA }
  - run: { command: cat notes.txt, output: "alpha\nBETA\n" }
shown:
  tools: [{ outcome: succeeded }, { outcome: succeeded, output: { $contains: BETA } }]
  changes: [{ path: "${workspace}/notes.txt" }]
  terminals: []
