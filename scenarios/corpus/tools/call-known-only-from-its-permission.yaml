about: A call that was never announced is made from its permission request, and is not shown as failed.
rules: [BUG-22]
evidence: { report: "https://github.com/google-gemini/gemini-cli/issues/21783" }
steps:
  - { permission: { toolCallId: t1, title: Run the tests, kind: execute }, expect: result }
  - update: { sessionUpdate: tool_call_update, toolCallId: t1, status: completed }
shown:
  tools: [{ id: t1, title: Run the tests, status: completed, outcome: succeeded }]
