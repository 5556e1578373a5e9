about: Whichever agent calls an MCP tool, the call is named after its server and tool.
rules: [CARD-7]
evidence: reference
providers: [cursor, gemini, vibe, qwen, antigravity, "antigravity:server", "antigravity:print"]
steps:
  - mcp: { server: docs, tool: look_up, input: { word: diff }, output: Found. }
shown:
  tools: [{ name: mcp__docs__look_up, outcome: succeeded }]
