about: The user allows a command for good.
providers: all
steps:
  - run: make check
    choose: allow_always
  - say: Checked.
