about: A terminal in a tool call shows its output while the command is still running.
rules: [TERM-12]
evidence: spec
files:
  job.sh: printf compiling; exec sleep 30
steps:
  - request: terminal/create
    params: { command: sh, args: ["${workspace}/job.sh"] }
  - update: tool_call
    params: { toolCallId: c1, title: Build, kind: execute, status: in_progress, content: [{ type: terminal, terminalId: "${terminal}" }] }
  - request: terminal/output
  - repeat: 1000
    steps:
      - if: "'compiling' not in answer.result.output"
        then: [{ pause: 5 }, { request: terminal/output }]
shown:
  terminals: [{ output: { $contains: compiling } }]
  tools: [{ terminals: { $length: 1 } }]
