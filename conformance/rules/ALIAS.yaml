title: Configuration
evidence: reference
rules:
  1:
    level: reference
    rule: An alias is a TOML table [acp.<alias>] with `provider` or `command`, and optionally `path`, `additional_directories`, `mcp_servers`, `model` and launch overrides. An unknown key is an error.
    untested: Aliases are read by a front end, which the runner does not drive; it gives the client its settings directly.
  2:
    level: reference
    rule: In an alias, ~ is expanded and additional directories are relative to `path`. An unknown alias or provider, or a wrong type, fails before the agent starts.
    untested: Aliases are read by a front end, which the runner does not drive; it gives the client its settings directly.
  3:
    level: reference
    rule: The configuration is read once in a run, and --load cannot be combined with --resume.
    untested: The configuration file and the flags belong to a front end, which the runner does not drive.
  4:
    level: reference
    rule: A provider has one id and version and no global sessions. It supplies a non-empty argv without NUL, an absolute cwd, an environment and perhaps an auth method.
    untested: The runner supplies the agent's command and folder itself, so a scenario cannot offer a bad one.
  5:
    level: reference
    rule: The agent inherits HOME, PATH and the other basic variables, and those that a browser sign-in needs. The provider's values override them.
    untested: A scenario cannot set the client's environment, and the mock reports only variables that start with UNDERSTUDY_.
