about: A thought before the reply.
providers: all
steps:
  - think: Two plus two.
  - say: Four.
