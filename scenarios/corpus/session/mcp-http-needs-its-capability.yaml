about: An agent that takes only SSE servers is given no HTTP server, not even the client's own.
rules: [MCP-1, CHAT-8, INIT-9]
evidence: spec
client:
  mcp_servers: [{ type: http, name: web, url: "https://mcp.invalid/http", headers: [] }]
  own_mcp_server: { name: editor, url: "https://mcp.invalid/own", token: canary }
agent:
  agentCapabilities: { mcpCapabilities: { http: false } }
steps:
  - new_session
  - resume: earlier
