about: A diff sent at a call's start is still shown after a text result has replaced the content.
rules: [DIFF-3]
evidence: reference
files:
  a.txt: "alpha\nbeta\n"
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Edit, kind: edit, content: [{ type: diff, path: "${workspace}/a.txt", oldText: beta, newText: BETA }] }
  - request: fs/write_text_file
    params: { path: "${workspace}/a.txt", content: "alpha\nBETA\n" }
  - update: tool_call_update
    params: { toolCallId: c1, status: completed, content: [{ type: content, content: { type: text, text: Saved. } }] }
shown:
  tools: [{ output: Saved., diffs: [{ old: beta, new: BETA }] }]
  changes: [{ old: beta, new: BETA }]
