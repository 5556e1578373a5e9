about: A command without output.
providers: all
steps:
  - run: make tidy
  - say: Tidied.
