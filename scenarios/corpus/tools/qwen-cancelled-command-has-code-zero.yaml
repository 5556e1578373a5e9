about: A cancelled command is no success, though Qwen gives it exit code 0 and says that it had completed.
rules: [QWEN-17, CARD-10]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - update: tool_call
    params: { toolCallId: call_1, title: Shell, kind: execute, status: in_progress, rawInput: { command: sleep 20 } }
  - cancel
  - update: tool_call_update
    params:
      toolCallId: call_1
      status: failed
      content: [{ type: content, content: { type: text, text: The tool had already completed; its output was discarded. } }]
      rawOutput: { type: shell_result, output: started, exitCode: 0, signal: 15, outcome: cancelled }
shown:
  - { stop: cancelled, tools: [{ outcome: { $not: succeeded } }] }
  - rule: CARD-6
    tools: [{ outcome: unfinished }]
