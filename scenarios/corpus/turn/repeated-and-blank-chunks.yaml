about: Chunks that are equal, empty or only white space are joined as they are.
rules: [PROMPT-6]
evidence: spec
steps:
  - say: ha
  - say: ha
  - say: ""
  - say: " "
  - say: "\n\n"
  - say: ha
shown:
  reply: "haha \n\nha"
