about: A finished `switch_mode` call changes the mode that is shown, and a rejected one does not.
rules: [CURSOR-33]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
session: { configOptions: null, modes: { currentModeId: plan } }
steps:
  - update: tool_call
    params: { toolCallId: c1, title: "Switch Mode: agent", kind: switch_mode, rawInput: { targetModeId: agent } }
  - { update: tool_call_update, params: { toolCallId: c1, status: completed } }
  - update: tool_call
    params: { toolCallId: c2, title: "Switch Mode: ask", kind: switch_mode, rawInput: { targetModeId: ask } }
  - { update: tool_call_update, params: { toolCallId: c2, status: completed, rawOutput: { rejected: true } } }
shown:
  state: { mode: agent }
