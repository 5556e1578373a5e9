about: A read that Gemini makes straight from the disk is shown as done, though no file request came with it.
rules: [GEMINI-2]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
files:
  notes.txt: "alpha\n"
steps:
  - update: tool_call
    params: { toolCallId: read_file__read_file_1_0, title: notes.txt, kind: read, status: in_progress, locations: [{ path: "${workspace}/notes.txt" }] }
  - update: tool_call_update
    params: { toolCallId: read_file__read_file_1_0, status: completed, content: [] }
shown:
  tools: [{ name: Read, input: "${workspace}/notes.txt", outcome: succeeded }]
