about: A write that cannot be done gets an error, and not an empty result.
rules: [BUG-9]
evidence: { report: "https://github.com/xenodium/acp.el/issues/6" }
files:
  a.txt: "alpha\n"
steps:
  - request: fs/write_text_file
    params: { path: "${workspace}/a.txt/b.txt", content: "beta\n" }
    expect: error
