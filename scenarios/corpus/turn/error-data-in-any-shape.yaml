about: The cause that a prompt's error holds in `data` is shown, whether that is a map or a string.
rules: [BUG-10, ERR-5]
evidence: { report: "https://github.com/XiaomiMiMo/MiMo-Code/issues/499" }
steps:
  - prompt: First.
  - end:
    error: { code: -32603, message: Internal error, data: the key has expired }
  - prompt: Second.
  - end:
    error: { code: -32603, message: Internal error, data: { error: { reason: the disk is full } } }
shown:
  turns:
    - error: { $contains: the key has expired }
    - error: { $contains: the disk is full }
