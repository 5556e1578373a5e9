about: The user closes the permission without choosing.
providers: all
steps:
  - run: make clean
    choose: dismiss
  - say: Left alone.
