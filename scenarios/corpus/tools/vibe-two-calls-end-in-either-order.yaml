about: Two calls are open together, are asked about in turn, and end in the other order.
rules: [VIBE-14]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - update: tool_call
    params: { toolCallId: effect-1, title: "bash: make one", kind: execute, status: in_progress }
  - update: tool_call
    params: { toolCallId: effect-2, title: "bash: make two", kind: execute, status: in_progress }
  - permission: { toolCallId: effect-1 }
  - permission: { toolCallId: effect-2 }
  - update: tool_call_update
    params: { toolCallId: effect-2, status: completed, content: [{ type: content, content: { type: text, text: second } }] }
  - update: tool_call_update
    params: { toolCallId: effect-1, status: failed, content: [{ type: content, content: { type: text, text: first } }] }
shown:
  permissions: [{ tool: { title: "bash: make one" } }, { tool: { title: "bash: make two" } }]
  tools:
    $unordered:
      - { title: "bash: make one", status: failed, output: { $contains: first } }
      - { title: "bash: make two", status: completed, output: { $contains: second } }
