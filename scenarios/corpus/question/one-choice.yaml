about: A question is shown with its options, and the agent gets the one that the user picks.
rules: [QUESTION-6]
evidence: reference
providers: all
client: { question_tag: question }
steps:
  - ask:
      - { question: Which port?, options: ["80", "8080"] }
    answer: "8080"
  - say: Using 8080.
shown:
  questions: [{ text: Which port?, options: ["80", "8080"] }]
  reply: Using 8080.
