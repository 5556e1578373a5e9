about: Dots and links that end in the workspace are served, up to the 40 links that Linux follows.
rules: [FENCE-8, FENCE-2, FENCE-6]
evidence: reference
files:
  src/a.txt: inside
  ..dots/a.txt: inside
  alias: { link: src }
  here: { link: . }
  ../door: { link: . }
  later: { link: src/new.txt }
steps:
  - each: [src/../src/./a.txt, /src//a.txt, ..dots/a.txt, alias/a.txt, ../door/src/a.txt, "${'here/' * 40}src/a.txt"]
    steps:
      - { request: fs/read_text_file, params: { path: "${workspace}/${item}" }, expect: { result: { content: inside } } }
  - { request: fs/read_text_file, params: { path: "${workspace}/${'here/' * 41}src/a.txt" }, expect: error }
  - { request: fs/write_text_file, params: { path: "${workspace}/later", content: new }, expect: result }
disk: { src/new.txt: new }
