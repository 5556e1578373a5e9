about: From another agent, text that looks like Cursor's diff headers is the file's own text.
rules: [CURSOR-11]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [generic]
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Edit notes.sql
      kind: edit
      status: completed
      content: [{ type: diff, path: "${workspace}/notes.sql", oldText: "-- /dev/null", newText: "++ b/notes.sql\nhello" }]
shown:
  changes: [{ change: modified, old: "-- /dev/null", new: "++ b/notes.sql\nhello" }]
