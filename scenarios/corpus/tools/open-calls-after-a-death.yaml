about: Calls that are open when the agent dies are not shown as successful, even those of an earlier turn.
rules: [CARD-10]
evidence: reference
steps:
  - prompt: Start the server.
  - { update: tool_call, params: { toolCallId: c1, title: Serve, status: in_progress } }
  - prompt: Test it.
  - { update: tool_call, params: { toolCallId: c2, title: Test, status: in_progress } }
  - exit: 1
shown:
  - tools: { $contains: { id: c2, status: { $not: completed }, outcome: { $not: succeeded } } }
  - rule: CARD-6
    tools: [{ outcome: unfinished }, { outcome: unfinished }]
