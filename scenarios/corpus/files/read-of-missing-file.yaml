about: A read of a missing file gets an error or empty text, and creates nothing.
rules: [FS-5]
evidence: spec
steps:
  - each: [gone.txt, no/such/gone.txt]
    steps:
      - request: fs/read_text_file
        params: { path: "${workspace}/${item}" }
        expect: { $any_of: [{ error: { $present: true } }, { result: { content: "" } }] }
disk: { gone.txt: null, "no": null }
