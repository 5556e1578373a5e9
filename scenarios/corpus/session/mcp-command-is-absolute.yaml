about: A stdio server that the user names by a bare command is resolved or left out, not sent so.
rules: [MCP-3, SESS-2]
evidence: spec
client:
  mcp_servers: [{ name: local, command: cat, args: [], env: [] }]
steps:
  - new_session
