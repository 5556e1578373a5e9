about: A write leaves its content and nothing else, with no tail of the old text and no changed line ends.
rules: [FS-7]
evidence: spec
files: { long.txt: "a much longer text\nof two lines\n", emptied.txt: text, mixed.txt: "old\n" }
steps:
  - each: [{ name: long.txt, text: "é🙂" }, { name: emptied.txt, text: "" }, { name: mixed.txt, text: "a\r\nb \n\n" }]
    steps:
      - request: fs/write_text_file
        params: { path: "${workspace}/${item.name}", content: "${item.text}" }
        expect: result
disk: { long.txt: "é🙂", emptied.txt: "", mixed.txt: "a\r\nb \n\n" }
