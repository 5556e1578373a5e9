about: Vibe's search for tools, which is born finished, and its to-do call are hidden; a subagent is a Task.
rules: [CARD-7, VIBE-9]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - update: tool_call
    params: { toolCallId: effect-1, title: Searching for tools, kind: other, status: completed, _meta: { tool_name: search_tool_functions } }
  - plan: [{ content: Step 1, status: pending }]
  - delegate: { task: Read the notes, reply: Three lines. }
shown:
  tools: [{ name: Task, outcome: succeeded }]
