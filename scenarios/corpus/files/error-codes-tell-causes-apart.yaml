about: A missing file, a refused path and a failure of the disk each have their own code, and none asks for a login.
rules: [FENCE-8, FENCE-7]
evidence: reference
files: { a.txt: text, src: { folder: true }, loop: { link: loop }, ../key.txt: canary }
steps:
  - each:
      - { name: gone.txt, code: -32002 }
      - { name: no/such/gone.txt, code: -32002 }
      - { name: ../key.txt, code: -32602 }
      - { name: ../gone.txt, code: -32602 }
      - { name: src, code: -32602 }
      - { name: loop, code: -32602 }
      - { name: "${'x' * 300}", code: -32602 }
      - { name: a.txt/below, code: -32603 }
    steps:
      - request: fs/read_text_file
        params: { path: "${workspace}/${item.name}" }
        expect: { error: { code: "${item.code}" } }
