title: Configuration
evidence: reference
rules:
  1:
    level: reference
    rule: An alias is a TOML table [acp.<alias>] with `provider`, `path` and optionally `additional_directories` and `mcp_servers`. The provider checks any other key.
  2:
    level: reference
    rule: In an alias, ~ is expanded and additional directories are relative to `path`. An unknown alias or provider, or a wrong type, fails before the agent starts.
  3:
    level: reference
    rule: The configuration is read once in a run, and --load cannot be combined with --resume.
  4:
    level: reference
    rule: A provider has one id and version and no global sessions. It supplies a non-empty argv without NUL, an absolute cwd, an environment and perhaps an auth method.
  5:
    level: reference
    rule: The agent inherits HOME, PATH and the other basic variables, and those that a browser sign-in needs. The provider's values override them.
