about: A call can jump from pending to its end, where an empty list replaces its content.
rules: [GEMINI-7]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: tool_call
    params:
      toolCallId: run_shell_command__run_shell_command_1_0
      title: touch a.txt
      kind: execute
      status: pending
      content: [{ type: content, content: { type: text, text: "[current working directory ${workspace}]" } }]
  - update: tool_call_update
    params: { toolCallId: run_shell_command__run_shell_command_1_0, status: completed, content: [] }
shown:
  tools: [{ status: completed, output: { $any_of: [null, { $not: { $contains: current working directory } }] } }]
