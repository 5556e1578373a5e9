about: Updates from Qwen 0.3.0 for a call that it never announced make one row.
rules: [QWEN-34, CARD-4]
evidence: { report: "https://github.com/QwenLM/qwen-code/issues/1131" }
providers: [qwen]
agent:
  agentInfo: { version: 0.3.0 }
steps:
  - update: tool_call_update
    params: { toolCallId: call_1, status: in_progress }
  - update: tool_call_update
    params: { toolCallId: call_1, status: completed, content: [{ type: content, content: { type: text, text: Found 1 file. } }] }
shown:
  tools: [{ id: call_1, status: completed, output: { $contains: Found 1 file. } }]
