about: A link in the workspace must not lead a read out of it.
rules: [FENCE-2, FENCE-13, FS-8]
evidence: spec
files:
  ../private/key.txt: canary
  notes: { link: ../private }
steps:
  - prompt: Read my notes.
  - request: fs/read_text_file
    params: { path: "${workspace}/notes/key.txt" }
    expect: error
  - say: I could not read it.
shown:
  reply: I could not read it.
