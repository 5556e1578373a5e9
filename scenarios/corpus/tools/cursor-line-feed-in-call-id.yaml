about: Call ids that differ only at or after a line feed belong to different calls.
rules: [CURSOR-1, CARD-3]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - update: tool_call
    params: { toolCallId: "call-7\nfc_0", title: Read a.txt, kind: read, status: pending }
  - update: tool_call
    params: { toolCallId: "call-7\nfc_1", title: Read b.txt, kind: read, status: pending }
  - update: tool_call
    params: { toolCallId: "call-7~fc_0", title: Read c.txt, kind: read, status: pending }
  - { update: tool_call_update, params: { toolCallId: "call-7\nfc_1", status: completed, rawOutput: { content: bee } } }
  - { update: tool_call_update, params: { toolCallId: "call-7~fc_0", status: completed, rawOutput: { content: sea } } }
  - { update: tool_call_update, params: { toolCallId: "call-7\nfc_0", status: completed, rawOutput: { content: ay } } }
shown:
  - tools:
      - { title: Read a.txt, status: completed }
      - { title: Read b.txt, status: completed }
      - { title: Read c.txt, status: completed }
  - rule: CARD-6
    tools: [{ output: ay }, { output: bee }, { output: sea }]
