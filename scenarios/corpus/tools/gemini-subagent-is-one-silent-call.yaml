about: A subagent is one `think` call with no progress, and the reply after it arrives.
rules: [GEMINI-22, CARD-7]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: tool_call
    params: { toolCallId: invoke_agent__invoke_agent_1_0, title: "Delegating to agent 'generalist'", kind: think, status: in_progress }
  - pause: 40
  - update: tool_call_update
    params: { toolCallId: invoke_agent__invoke_agent_1_0, status: completed, content: [] }
  - say: It found three lines.
shown:
  - { reply: It found three lines., stop: end_turn }
  - rule: CARD-7
    tools: [{ name: Task, input: generalist, outcome: succeeded }]
