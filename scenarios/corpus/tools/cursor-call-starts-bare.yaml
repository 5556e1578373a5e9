about: The real title and input replace the placeholders that a call starts with.
rules: [CURSOR-10, CARD-4]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - update: tool_call
    params: { toolCallId: c1, title: "MCP: tool", kind: other, status: pending, rawInput: {} }
  - update: tool_call_update
    params: { toolCallId: c1, title: "docs: search", rawInput: { providerIdentifier: docs, toolName: search, args: { q: kite } } }
  - { update: tool_call_update, params: { toolCallId: c1, status: in_progress } }
  - { update: tool_call_update, params: { toolCallId: c1, status: completed, rawOutput: { success: true } } }
shown:
  - tools: [{ title: "docs: search", kind: other, status: completed }]
  - rule: CARD-7
    tools: [{ name: mcp__docs__search, input: '{"q":"kite"}', outcome: succeeded }]
