about: A call that finishes between the cancel and the prompt's response is shown as finished.
rules: [CANCEL-4]
evidence: spec
steps:
  - update: { sessionUpdate: tool_call, toolCallId: t1, title: Build, status: in_progress }
  - cancel
  - update: tool_call_update
    params: { toolCallId: t1, status: completed, content: [{ type: content, content: { type: text, text: Built. } }] }
shown:
  tools: [{ status: completed, outcome: succeeded, output: { $contains: Built. } }]
