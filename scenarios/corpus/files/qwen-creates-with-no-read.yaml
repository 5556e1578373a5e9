about: A write that carries `_meta` and follows no read creates the file, and its diff is kept.
rules: [QWEN-15]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - update: tool_call
    params: { toolCallId: call_1, title: Writing to new.txt, kind: edit, status: pending }
  - request: fs/write_text_file
    params:
      path: ${workspace}/new.txt
      content: "hello\n"
      _meta: { bom: false, qwen-code/tool-write-origin: { version: 1, source: write_file } }
    expect: result
  - update: tool_call_update
    params: { toolCallId: call_1, status: completed, content: [{ type: diff, path: "${workspace}/new.txt", oldText: "", newText: "hello\n" }] }
shown:
  - tools: [{ diffs: [{ path: "${workspace}/new.txt", new: "hello\n" }] }]
  - rule: DIFF-6
    changes: [{ path: "${workspace}/new.txt", new: "hello\n" }]
  - rule: CARD-1
    changes: [{ change: added }]
disk:
  new.txt: "hello\n"
