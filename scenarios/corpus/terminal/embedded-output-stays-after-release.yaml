about: Each terminal has one row with its own output, which stays after the release.
rules: [TERM-13, SHELL-6]
evidence: spec
steps:
  - repeat: 2
    steps:
      - request: terminal/create
        params: { command: printf, args: ["run-${n}"] }
      - update: tool_call
        params: { toolCallId: "c${n}", title: Build, kind: execute, content: [{ type: terminal, terminalId: "${terminal}" }] }
      - request: terminal/wait_for_exit
      - request: terminal/release
      - update: tool_call_update
        params: { toolCallId: "c${n}", status: completed }
shown:
  - terminals: [{ output: { $contains: run-1 } }, { output: { $contains: run-2 } }]
  - rule: SHELL-6
    terminals: [{ command: printf run-1, output: run-1, exit: { code: 0 } }, { output: run-2 }]
