about: Where the text that was written differs from the call's input, the diff shows what was written.
rules: [DIFF-3]
evidence: reference
files:
  a.txt: "A\n"
steps:
  - permission: { toolCallId: c1, title: Write, kind: edit, rawInput: { path: a.txt, content: "planned\n" } }
  - request: fs/write_text_file
    params: { path: "${workspace}/a.txt", content: "written\n" }
  - update: tool_call_update
    params: { toolCallId: c1, status: completed }
shown:
  changes: [{ old: "A\n", new: "written\n" }]
