about: An MCP call is shown by its title, with its result.
rules: [VIBE-38, CARD-7]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - mcp: { server: calc, tool: add, input: { a: 2, b: 3 }, output: "5" }
shown:
  - tools: [{ title: mcp_calc.add, status: completed, output: { $contains: "5" } }]
  - rule: CARD-7
    tools: [{ name: mcp__calc__add, output: "5" }]
