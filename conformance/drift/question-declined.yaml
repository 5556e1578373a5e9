about: The user declines a question.
providers: [qwen, vibe]
steps:
  - ask:
      - { question: "Which colour?", header: Colour, options: [Red, Blue] }
    choose: reject
  - say: Never mind.
