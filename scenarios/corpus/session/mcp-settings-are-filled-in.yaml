about: A server whose settings leave out the empty lists is sent with them.
rules: [CHAT-2, MCP-3, MCP-4]
evidence: reference
waives: [MCP-3, MCP-4]
client:
  mcp_servers:
    - { name: local, command: /bin/cat }
    - { type: http, name: web, url: "https://mcp.invalid/http" }
steps:
  - new_session:
    expect: { mcpServers: [{ name: local, args: [], env: [] }, { name: web, headers: [] }] }
