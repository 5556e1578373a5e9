about: A cancel marks the calls that are still running, and leaves finished ones as they are.
rules: [CANCEL-3]
evidence: spec
steps:
  - update: { sessionUpdate: tool_call, toolCallId: t1, title: Build, status: completed }
  - update: { sessionUpdate: tool_call, toolCallId: t2, title: Test, status: in_progress }
  - permission: { toolCallId: t2 }
  - update: { sessionUpdate: tool_call, toolCallId: t3, title: Publish }
  - cancel
shown:
  tools: [{ id: t1, outcome: succeeded }, { id: t2, outcome: unfinished }, { id: t3, outcome: unfinished }]
