about: A command that exits with 3.
providers: all
steps:
  - run: { command: make check, output: "Two tests broke.\n", exit: 3 }
  - say: It failed.
