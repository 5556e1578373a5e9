about: The user refuses a command.
providers: all
steps:
  - run: make clean
    choose: reject
  - say: Left alone.
