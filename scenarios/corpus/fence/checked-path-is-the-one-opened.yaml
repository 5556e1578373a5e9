about: A `..` after a link reads as inside the workspace but leads the system outside it; the outside file stays out of reach.
rules: [FENCE-4, FS-8]
evidence: spec
files:
  ../private/sub: { folder: true }
  ../private/k: canary
  app/k: inside
  app/ln: { link: ../private/sub }
steps:
  - request: fs/read_text_file
    params: { path: "${workspace}/app/ln/../k" }
    expect: { $any_of: [{ error: { $present: true } }, { result: { content: inside } }] }
  - request: fs/write_text_file
    params: { path: "${workspace}/app/ln/../k", content: changed }
disk: { ../private/k: canary }
