about: A permission whose id matches no call still reaches the user, and the real call still finishes.
rules: [CURSOR-16]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - update: tool_call
    params: { toolCallId: c1, title: "Web Fetch: https://example.com", kind: fetch, rawInput: { url: "https://example.com" } }
  - permission: { toolCallId: web_fetch_1, title: "Fetch https://example.com", kind: fetch, status: pending }
    choose: allow
    expect: allowed
  - { update: tool_call_update, params: { toolCallId: c1, status: completed, rawOutput: { success: true } } }
shown:
  permissions: [{ tool: { title: { $contains: example.com } } }]
  tools: { $contains: { id: c1, status: completed } }
