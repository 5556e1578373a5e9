about: A second session in the same process.
providers: all
steps:
  - prompt: First.
  - say: One.
  - new_session
  - prompt: Second.
  - say: Two.
