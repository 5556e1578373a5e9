about: In a replay, each run of the user's chunks starts one turn.
rules: [CHAT-3]
evidence: reference
steps:
  - load: earlier
    steps:
      - update: { sessionUpdate: user_message_chunk, content: { type: text, text: "What is " } }
      - update: { sessionUpdate: user_message_chunk, content: { type: text, text: 6 times 7? } }
      - say: "42."
      - update: { sessionUpdate: user_message_chunk, content: { type: text, text: And 6 times 8? } }
      - say: "48."
shown:
  turns:
    - { prompt: What is 6 times 7?, reply: "42.", status: loaded }
    - { prompt: And 6 times 8?, reply: "48.", status: loaded }
