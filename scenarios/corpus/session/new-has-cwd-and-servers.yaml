about: A new session gets the workspace as an absolute `cwd`, and a list of MCP servers even when there are none.
rules: [SESS-1, SESS-2, BUG-11]
evidence: { report: "https://github.com/olimorris/codecompanion.nvim/issues/2861" }
steps:
  - new_session:
    expect: { mcpServers: { $present: true } }
  - prompt: Hello.
  - say: Hi.
