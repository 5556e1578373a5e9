about: A handshake, a session and one turn of text.
providers: all
steps:
  - prompt: Hello.
  - say: Hello
  - say: " there."
