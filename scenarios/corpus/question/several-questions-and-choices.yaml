about: Questions that come together are all shown, and each gets its own answer, be it one choice or several.
rules: [QUESTION-10]
evidence: reference
providers: [generic, cursor, qwen, vibe]
steps:
  - ask:
      - { question: Which language?, header: Language, options: [Rust, Go] }
      - { question: Which checks?, header: Checks, options: [Tests, Lint, Docs], multiple: true }
    answer: [Go, [Tests, Docs]]
  - say: Go it is.
shown:
  questions: [{ options: [Rust, Go] }, { options: [Tests, Lint, Docs], multiple: true }]
  reply: Go it is.
