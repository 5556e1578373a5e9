about: The user cancels while a permission is open.
providers: all
steps:
  - prompt: Clean up.
  - run: make clean
    choose: nothing
  - cancel
