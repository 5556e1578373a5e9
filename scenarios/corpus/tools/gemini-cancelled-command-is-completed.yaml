about: A command that a cancel cut short is `completed`, yet is not shown as a success.
rules: [GEMINI-8, CARD-10]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: tool_call
    params: { toolCallId: run_shell_command__run_shell_command_1_0, title: sleep 20, kind: execute, status: in_progress }
  - cancel
  - update: tool_call_update
    params: { toolCallId: run_shell_command__run_shell_command_1_0, status: completed, content: [] }
shown:
  stop: cancelled
  tools: [{ outcome: { $not: succeeded } }]
