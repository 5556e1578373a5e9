about: A command that failed is `completed` with no exit code, and the client makes up none.
rules: [GEMINI-8]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: tool_call
    params: { toolCallId: run_shell_command__run_shell_command_1_0, title: sh -c 'echo oops; exit 3', kind: execute, status: in_progress }
  - pause: 30
  - update: tool_call_update
    params: { toolCallId: run_shell_command__run_shell_command_1_0, status: completed, content: [{ type: content, content: { type: text, text: "oops    \nagain" } }] }
shown:
  tools: [{ status: completed, exit_code: null, output: { $regex: 'oops\s+again' } }]
