about: A `content` list in an update takes the place of the one before.
rules: [BUG-25]
evidence: { report: "https://github.com/zed-industries/zed/issues/44834" }
steps:
  - update: tool_call
    params: { toolCallId: t1, title: Build, content: [{ type: content, content: { type: text, text: Starting } }] }
  - update: tool_call_update
    params: { toolCallId: t1, status: completed, content: [{ type: content, content: { type: text, text: Built } }] }
shown:
  tools: [{ output: { $all_of: [{ $contains: Built }, { $not: { $contains: Starting } }] } }]
