about: A diff that only the permission request carries is put to the user and stays with the result.
rules: [DIFF-3]
evidence: { recording: Qwen Code 0.24.4 }
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Edit, kind: edit }
  - permission: { toolCallId: c1, content: [{ type: diff, path: "${workspace}/a.txt", oldText: A, newText: B }] }
  - update: tool_call_update
    params: { toolCallId: c1, status: completed, content: [] }
shown:
  permissions: [{ tool: { diffs: [{ old: A, new: B }] } }]
  changes: [{ old: A, new: B }]
