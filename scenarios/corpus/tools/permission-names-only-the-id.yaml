about: A permission request that has only an id is shown with what is known of that call.
rules: [CARD-5]
evidence: { recording: Mistral Vibe 3.0.2 }
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Edit a.txt, kind: edit, content: [{ type: diff, path: "${workspace}/a.txt", oldText: A, newText: B }] }
  - update: tool_call
    params: { toolCallId: c2, title: Shell, kind: execute }
  - update: tool_call_update
    params: { toolCallId: c2, title: make clean }
  - permission: { toolCallId: c1 }
  - permission: { toolCallId: c2 }
shown:
  permissions:
    - tool: { title: Edit a.txt, kind: edit, diffs: [{ old: A, new: B }] }
    - tool: { title: make clean, kind: execute }
