about: A command with output.
providers: all
steps:
  - run: { command: make check, output: "All is well.\n" }
  - say: Checked.
