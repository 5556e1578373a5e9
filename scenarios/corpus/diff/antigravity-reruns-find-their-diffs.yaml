about: An edit that runs under a second id takes the approved diff of its own file, and no other call does.
rules: [DIFF-3, AGY-31]
evidence: { report: "https://github.com/k4han/k41-agent" }
providers: ["antigravity:server"]
steps:
  - permission: { toolCallId: a, title: Edit, kind: edit, content: [{ type: diff, path: "${workspace}/a", oldText: A, newText: B }] }
  - permission: { toolCallId: b, title: Edit, kind: edit, content: [{ type: diff, path: "${workspace}/b", oldText: X, newText: Z }] }
  - update: tool_call
    params: { toolCallId: unrelated, title: Edit, kind: edit, status: failed, locations: [{ path: "${workspace}/a" }] }
  - update: tool_call
    params: { toolCallId: "${session}:1", title: Edit, kind: edit, status: completed, locations: [{ path: "${workspace}/a" }] }
  - update: tool_call
    params: { toolCallId: "${session}:2", title: Edit, kind: edit, status: completed }
shown:
  changes: [{ path: "${workspace}/a", old: A, new: B }, { path: "${workspace}/b", old: X, new: Z }]
