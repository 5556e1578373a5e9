about: /compact is a call with no `_meta` and an answer with no `usage`, and a name with a colon stays whole.
rules: [VIBE-28]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - prompt: /compact
  - update: tool_call
    params: { toolCallId: compact-1, title: Compacting, kind: other, status: in_progress }
  - update: tool_call_update
    params: { toolCallId: compact-1, title: Compacted, status: completed }
  - respond: session/prompt
    result: { stopReason: end_turn }
shown:
  stop: end_turn
  tools: [{ title: Compacted, status: completed }]
  state: { commands: { $contains: { name: "vibe:worktree" } } }
