# The runner also tries each driver on this, and a provider that a client fails with.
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
  - reply: Hello there.
    stop: end_turn
  - { rule: CARD-8, thoughts: [{ $contains: A greeting. }] }
