about: A call that appears only as a failed update, with no title, is shown.
rules: [GEMINI-5, CARD-4]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: tool_call_update
    params:
      toolCallId: read_file__read_file_1_0
      kind: read
      status: failed
      content: [{ type: content, content: { type: text, text: file_path is required } }]
  - say: That did not work.
shown:
  tools: [{ kind: read, status: failed, output: { $contains: file_path is required } }]
  reply: That did not work.
