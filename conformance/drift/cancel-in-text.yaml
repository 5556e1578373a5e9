about: The user cancels while text streams, and goes on.
providers: all
steps:
  - prompt: A story.
  - say: Once upon
  - cancel
  - prompt: Never mind.
  - say: The end.
