about: A question with one choice.
providers: [generic, qwen, vibe, cursor, antigravity]
steps:
  - ask:
      - { question: "Which colour?", header: Colour, options: [Red, Blue] }
    answer: Blue
  - say: Blue it is.
