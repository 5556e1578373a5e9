about: An edit with no diff gets one from its write, and the next call on that file does not get it again.
rules: [DIFF-3]
evidence: reference
files:
  a.txt: "A\n"
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Edit, kind: edit, locations: [{ path: "${workspace}/a.txt" }] }
  - request: fs/write_text_file
    params: { path: "${workspace}/a.txt", content: "B\n" }
  - update: tool_call
    params: { toolCallId: read, title: Read, kind: read, status: completed, locations: [{ path: "${workspace}/a.txt" }] }
  - update: tool_call_update
    params: { toolCallId: c1, status: completed }
  - update: tool_call
    params: { toolCallId: c2, title: Edit, kind: edit, status: completed, locations: [{ path: "${workspace}/a.txt" }] }
  - request: fs/write_text_file
    params: { path: "${workspace}/new.txt", content: "N\n" }
  - update: tool_call
    params: { toolCallId: c3, title: Write, kind: edit, status: completed, rawInput: { path: new.txt } }
shown:
  tools: [{ diffs: { $length: 1 } }, { diffs: &none { $any_of: [null, []] } }, { diffs: *none }, { name: Write }]
  changes: [{ change: modified, old: "A\n", new: "B\n" }, { change: added, new: "N\n" }]
