about: A read of a file that is yet to be written gets an error or empty content, and the write then works.
rules: [BUG-26, BUG-9, BUG-27]
evidence: { report: "https://github.com/google-gemini/gemini-cli/issues/17588" }
steps:
  - request: fs/read_text_file
    params: { path: "${workspace}/new.txt" }
    expect: { $any_of: [{ error: { $present: true } }, { result: { content: "" } }] }
  - request: fs/write_text_file
    params: { path: "${workspace}/new.txt", content: "hi\n" }
    rule: BUG-27
    expect: { result: { $present: true } }
