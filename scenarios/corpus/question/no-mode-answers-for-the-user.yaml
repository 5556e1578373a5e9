about: A mode that approves everything still leaves a question to the user.
rules: [QUESTION-10]
evidence: reference
providers: [generic, cursor, qwen, vibe]
client: { policy: bypass }
steps:
  - ask:
      - { question: Which database may I drop?, options: [Production, Scratch] }
    answer: Scratch
shown:
  questions: [{ options: [Production, Scratch] }]
