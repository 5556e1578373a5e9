about: When a session cannot be opened, the user sees the error's message and its details.
rules: [BUG-10, ERR-5]
evidence: { report: "https://github.com/RAIT-09/obsidian-agent-client/pull/298" }
steps:
  - new_session:
    error: { code: -32603, message: Internal error, data: { details: backend stopped } }
shown:
  errors: { $contains: { $all_of: [{ $contains: Internal error }, { $contains: backend stopped }] } }
