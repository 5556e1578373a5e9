about: Thoughts and a reply that arrive in chunks are each shown as one message.
rules: [PROMPT-6, CARD-8]
evidence: spec
providers: all
steps:
  - prompt: Hello.
  - think: A greeting.
  - say: Hello
  - say: " there."
shown:
  reply: Hello there.
  stop: end_turn
  thoughts: [{ $contains: A greeting. }]
