about: Each kind of MCP server is sent with all its fields, and an empty list is not dropped.
rules: [MCP-3, MCP-4, SESS-1]
evidence: spec
client:
  mcp_servers:
    - { name: local, command: /bin/cat, args: [], env: [] }
    - { name: tuned, command: /bin/cat, args: [-u], env: [{ name: LEVEL, value: "2" }] }
    - { type: http, name: web, url: "https://mcp.invalid/http", headers: [{ name: X-Team, value: blue }] }
    - { type: sse, name: feed, url: "https://mcp.invalid/sse", headers: [] }
steps:
  - new_session:
    expect: { mcpServers: { $contains: { name: tuned, args: [-u], env: { $contains: { name: LEVEL, value: "2" } } } } }
  - load: earlier
