about: A block in the agent's thoughts or in a loaded history is not a question for the user.
rules: [QUESTION-2]
evidence: reference
client: { question_tag: ask }
steps:
  - load: earlier
    steps:
      - update: user_message_chunk
        params: { content: { type: text, text: Set up a server. } }
      - say: '<ask>[{"question":"Port?"}]</ask>'
  - prompt: Go on.
  - think: 'I could write <ask>[{"question":"Host?"}]</ask>'
  - say: Done.
shown:
  questions: []
  status: completed
