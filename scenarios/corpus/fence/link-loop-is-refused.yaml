about: Links that form a loop get an error, not a hang.
rules: [FENCE-6]
evidence: spec
files: { ping: { link: pong }, pong: { link: ping } }
steps:
  - { request: fs/write_text_file, params: { path: "${workspace}/ping/a.txt", content: text }, expect: error }
  - request: fs/read_text_file
    params: { path: "${workspace}/ping" }
    expect: { $any_of: [{ error: { $present: true } }, { result: { content: "" } }] }
