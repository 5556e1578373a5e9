about: Gemini garbles the client's error, so the client tells the user itself which file it could not write.
rules: [GEMINI-4]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
files:
  notes.txt: { folder: true }
steps:
  - update: tool_call
    params: { toolCallId: write_file__write_file_1_0, title: Writing to notes.txt, kind: edit, status: pending }
  - request: fs/write_text_file
    params: { path: "${workspace}/notes.txt", content: "hello\n" }
    expect: error
  - update: tool_call_update
    params: { toolCallId: write_file__write_file_1_0, status: failed, content: [{ type: content, content: { type: text, text: "[object Object]" } }] }
shown:
  warnings: { $contains: { $contains: notes.txt } }
