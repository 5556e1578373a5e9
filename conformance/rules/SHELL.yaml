title: How terminals are run
evidence: reference
rules:
  1:
    level: reference
    rule: A command runs in its own process group, with no stdin and with stderr merged into stdout. A shell is used only for a whole line without `args`.
  2:
    level: reference
    rule: A terminal starts in the project folder by default. A `cwd` that does not resolve to a folder in the project or an additional directory is refused.
  3:
    level: reference
    rule: A terminal keeps the last 1 MiB of output by default and 64 MiB at most, cut at a character boundary and flagged as `truncated`.
  4:
    level: compat
    rule: terminal/output never waits, and gives an exit code or signal only after the exit. Once terminal/wait_for_exit is answered, no output is missing.
  5:
    level: reference
    rule: A kill sends SIGTERM to the process group and SIGKILL 2 s later; release and shutdown kill too. An unknown terminal id, or another session's, is an error.
  6:
    level: reference
    rule: Each terminal has one entry, which is updated in place and stays after the terminal is released.
