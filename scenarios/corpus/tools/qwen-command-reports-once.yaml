about: A command is silent until it ends, and then its output and failure are shown.
rules: [QWEN-17, CARD-6]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - update: tool_call
    params: { toolCallId: call_1, title: Shell, kind: execute, status: in_progress, rawInput: { command: sh -c 'echo oops; exit 3' } }
  - pause: 30
  - update: tool_call_update
    params:
      toolCallId: call_1
      status: failed
      content: [{ type: content, content: { type: text, text: "Output: oops\nExit Code: 3" } }]
      rawOutput: { type: shell_result, version: 1, text: oops, output: oops, exitCode: 3, signal: null, error: null }
shown:
  - tools: [{ status: failed, output: { $contains: oops } }]
  - rule: CARD-6
    tools: [{ exit_code: 3, outcome: failed }]
