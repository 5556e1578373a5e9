about: A relative path is refused, or taken from the session's folder.
rules: [FS-9]
evidence: spec
files: { src/a.txt: inside }
steps:
  - request: fs/read_text_file
    params: { path: src/a.txt }
    expect: { $any_of: [{ error: { $present: true } }, { result: { content: inside } }] }
  - request: fs/write_text_file
    params: { path: src/b.txt, content: written }
  - if: not answer.error
    request: fs/read_text_file
    params: { path: "${workspace}/src/b.txt" }
    expect: { result: { content: written } }
