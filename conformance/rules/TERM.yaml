title: Terminals
evidence: spec
rules:
  1:
    level: must
    rule: terminal/create is answered with a `terminalId` right away, while the command still runs.
  2:
    level: must
    rule: A terminal runs its `command` with the `args`, `env` and `cwd` that the agent gave.
  3:
    level: must
    rule: terminal/output is answered right away, with the output until now and the `truncated` flag.
  4:
    level: must
    rule: terminal/output gives no `exitStatus` while the command is running.
  5:
    level: must
    rule: When output exceeds `outputByteLimit`, its beginning is dropped and `truncated` is true.
    fix: When the buffer passes `outputByteLimit`, drop bytes from its start and set `truncated`. Count bytes, not characters.
  6:
    level: must
    rule: Terminal output is truncated at a character boundary, even if that keeps fewer bytes than the limit.
    fix: After cutting the buffer, also drop the UTF-8 continuation bytes at its start.
  7:
    level: must
    rule: terminal/wait_for_exit is answered when the command ends, with `exitCode` or `signal` at the top of the result.
  8:
    level: must
    rule: terminal/kill stops the command, and its id remains good for terminal/output and terminal/wait_for_exit.
  9:
    level: must
    rule: terminal/kill and terminal/output are answered while a terminal/wait_for_exit is pending.
    fix: Serve each request in a task of its own, so that terminal/wait_for_exit does not hold up the read loop.
  10:
    level: must
    rule: terminal/release stops the command if it is still running.
  11:
    level: must
    rule: Once a terminal is released, other terminal calls with its id fail.
  12:
    level: must
    rule: A terminal that is embedded in a tool call shows its output as it is produced.
  13:
    level: should
    rule: The output of a terminal embedded in a tool call stays visible after terminal/release.
  14:
    level: compat
    rule: A terminal without `cwd` runs in the session's folder, and a command that cannot start does not bring the client down.
    fix: Use the session's `cwd` when the request has none, and answer a failure to spawn with an error.
