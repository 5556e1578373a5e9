about: A command is shown as Bash, with its text from the input or else from the title.
rules: [CARD-1]
evidence: reference
steps:
  - { update: tool_call, params: { toolCallId: c1, title: Shell, kind: execute, rawInput: { command: make check } } }
  - { update: tool_call, params: { toolCallId: c2, title: Shell, kind: execute, rawInput: { command: [ls, -l, src] } } }
  - { update: tool_call, params: { toolCallId: c3, title: Shell, kind: execute, rawInput: { cmd: pwd } } }
  - { update: tool_call, params: { toolCallId: c4, title: "`echo hi`", kind: execute } }
  - { update: tool_call, params: { toolCallId: c5, title: "echo `date`", kind: execute } }
shown:
  tools:
    - { name: Bash, input: make check }
    - { name: Bash, input: ls -l src }
    - { name: Bash, input: pwd }
    - { name: Bash, input: echo hi }
    - { name: Bash, input: "echo `date`" }
