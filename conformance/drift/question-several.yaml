about: Two questions, one with several choices.
providers: [qwen, vibe]
steps:
  - ask:
      - { question: "Which colour?", header: Colour, options: [Red, Blue] }
      - { question: "Which sizes?", header: Sizes, options: [Small, Large], multiple: true }
    answer: [Red, [Small, Large]]
  - say: Noted.
