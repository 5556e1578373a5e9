about: A read returns the whole text of the file, as it is.
rules: [FS-1]
evidence: spec
files: { notes.txt: "  héllo 世界 🙂\n\n\t\"quoted\" \\ end\n", empty.txt: "", "a b/ü #1%20.txt": odd name }
steps:
  - each:
      - { name: notes.txt, text: "  héllo 世界 🙂\n\n\t\"quoted\" \\ end\n" }
      - { name: empty.txt, text: "" }
      - { name: "a b/ü #1%20.txt", text: odd name }
    steps:
      - request: fs/read_text_file
        params: { path: "${workspace}/${item.name}" }
        expect: { result: { content: "${item.text}" } }
