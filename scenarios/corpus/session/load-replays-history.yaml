about: The history that comes before the answer to a load is shown as earlier turns.
rules: [SESS-5, CHAT-3, BUG-15]
evidence: spec
steps:
  - load: earlier
    steps:
      - update: user_message_chunk
        params: { content: { type: text, text: What is 6 times 7? } }
      - say: "42."
  - prompt: Thanks.
  - say: Welcome.
shown:
  turns:
    - { prompt: What is 6 times 7?, reply: "42.", status: loaded }
    - { prompt: Thanks., reply: Welcome. }
