about: An update between the cancel and the prompt's answer is taken in, and the session goes on.
rules: [VIBE-23]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - prompt: Wait.
  - update: tool_call
    params: { toolCallId: effect-1, title: "bash: sleep 20", kind: execute, status: in_progress }
  - cancel
  - update: tool_call_update
    params: { toolCallId: effect-1, status: failed, content: [{ type: content, content: { type: text, text: client interrupt } }], rawOutput: client interrupt }
  - prompt: Never mind.
  - say: All right.
shown:
  - tools: [{ status: failed }]
    turns: [{ stop: cancelled }, { reply: All right. }]
  - rule: CARD-6
    tools: [{ outcome: unfinished }]
