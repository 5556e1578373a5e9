about: An HTTP MCP server is passed to `agy acp`, which takes one without advertising it.
rules: [AGY-14]
evidence: { report: "https://github.com/chark1es/h4rn/blob/4a4c0b0fca9e911879a15359dcfa7f81f6b21509/docs/research/antigravity.md" }
providers: [antigravity]
waives: [MCP-1]
agent: { agentCapabilities: { mcpCapabilities: null } }
client:
  mcp_servers: [{ type: http, name: docs, url: "https://docs.example/mcp", headers: [] }]
steps:
  - new_session:
    expect: { mcpServers: [{ type: http, name: docs, url: "https://docs.example/mcp" }] }
