about: An error in answer to `initialize` is shown, and no session call follows it.
rules: [ERR-5, INIT-1]
evidence: spec
steps:
  - initialize:
    error: { code: -32603, message: The settings file is damaged }
shown:
  errors: { $contains: { message: { $contains: settings file is damaged } } }
