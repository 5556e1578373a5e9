about: An answer that is none of the options reaches the agent as typed, quotes and line breaks included.
rules: [QUESTION-6]
evidence: reference
providers: [cursor, gemini, qwen]
client: { question_tag: question }
steps:
  - ask:
      - { question: Which port?, options: ["80", "8080"] }
    answer: "Any \"free\" one,\nmerci à vous"
  - say: Using 49152.
shown:
  reply: Using 49152.
