about: A question reaches the user even when every permission is granted without asking.
rules: [QWEN-5, QUESTION-10]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
client: { policy: bypass }
steps:
  - ask:
      - { question: Which language?, header: Language, options: [Rust, Go] }
    answer: Go
shown:
  questions: [{ text: Which language?, options: [Rust, Go] }]
