about: The model is over its limit, and then is not.
providers: all
steps:
  - prompt: Hello.
  - limit
  - prompt: Again.
  - say: Hello.
