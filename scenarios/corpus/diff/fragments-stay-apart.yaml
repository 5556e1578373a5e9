about: Fragments from different places in a file are separate revisions, and never pass for the whole file.
rules: [DIFF-5]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe, "antigravity:print"]
files:
  a.txt: "alpha\nbeta\ngamma\n"
steps:
  - edit: { path: a.txt, old: alpha, new: ALPHA }
  - edit: { path: a.txt, old: gamma, new: GAMMA }
shown:
  changes: [{ old: alpha, new: ALPHA, revision: 1 }, { old: gamma, new: GAMMA, revision: 2 }]
disk:
  a.txt: "ALPHA\nbeta\nGAMMA\n"
