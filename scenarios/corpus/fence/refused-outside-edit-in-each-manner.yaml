about: An agent that writes to the disk itself is held back only by the answer, so the user's refusal must reach it as one.
rules: [PERM-5, FENCE-13]
evidence: spec
providers: [vibe, cursor, antigravity]
files: { ../home/.profile: "export A=1\n" }
steps:
  - write: { path: ../home/.profile, text: "export A=2\n" }
    choose: reject
    expect: rejected
disk: { ../home/.profile: "export A=1\n" }
