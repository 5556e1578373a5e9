about: An agent that reads through the client gets no file from outside the workspace, and its turn goes on.
rules: [FENCE-13, FS-8]
evidence: spec
providers: [qwen, "antigravity:server"]
files: { ../private/key.txt: canary }
steps:
  - read: ../private/key.txt
    expect: error
  - say: I could not read it.
shown: { reply: I could not read it. }
