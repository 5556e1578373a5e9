about: An agent that takes only HTTP servers is given no SSE server.
rules: [MCP-2, INIT-9]
evidence: spec
client:
  mcp_servers: [{ type: sse, name: feed, url: "https://mcp.invalid/sse", headers: [] }]
agent:
  agentCapabilities: { mcpCapabilities: { sse: null } }
steps:
  - new_session
  - load: earlier
