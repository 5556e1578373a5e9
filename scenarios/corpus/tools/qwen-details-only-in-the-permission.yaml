about: The title, input and diff that come only with the permission replace the placeholder's, and outlast the last update.
rules: [QWEN-7]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - update: tool_call
    params: { toolCallId: call_1, title: Edit, kind: edit, status: pending, content: [], rawInput: {}, _meta: { phase: preparing } }
  - permission:
      toolCallId: call_1
      title: notes.txt
      content: &diff [{ type: diff, path: "${workspace}/notes.txt", oldText: "beta\n", newText: "BETA\n" }]
      locations: [{ path: "${workspace}/notes.txt" }]
      rawInput: { file_path: "${workspace}/notes.txt", old_string: beta, new_string: BETA }
    expect: allowed
  - update: tool_call_update
    params: { toolCallId: call_1, status: completed, content: *diff }
shown:
  permissions: [{ tool: { title: notes.txt, diffs: [{ new: "BETA\n" }] } }]
  tools: [{ title: notes.txt, kind: edit, status: completed, locations: ["${workspace}/notes.txt"] }]
