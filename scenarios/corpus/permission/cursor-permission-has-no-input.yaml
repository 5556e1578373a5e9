about: The user sees the command that they are asked about, though the request has no `rawInput`.
rules: [CURSOR-15, CARD-5]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - update: tool_call
    params: { toolCallId: c1, title: "`make check`", kind: execute, status: in_progress, rawInput: { command: make check } }
  - permission:
      toolCallId: c1
      title: "`make check`"
      kind: execute
      status: pending
      content: [{ type: content, content: { type: text, text: "Not in allowlist: make" } }]
    expect: allowed
shown:
  permissions:
    - $any_of: [{ raw_input: { command: make check } }, { tool: { input: { $contains: make check } } }]
