about: Output is shown whether `rawOutput` is a string, or an object with keys in either style.
rules: [AGY-32]
evidence: { report: "https://github.com/k4han/k41-agent" }
providers: ["antigravity:server"]
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Running view_file, kind: read, status: completed, rawOutput: first }
  - update: tool_call
    params: { toolCallId: c2, title: make, kind: execute, status: completed, rawOutput: { exitCode: 0, combinedOutput: second } }
  - update: tool_call
    params: { toolCallId: c3, title: make check, kind: execute, status: completed, rawOutput: { exit_code: 1, combined_output: third } }
  - update: tool_call
    params: { toolCallId: c4, title: make clean, kind: execute, status: failed, rawOutput: Rejected by user }
shown:
  - tools:
      - { output: { $contains: first } }
      - { output: { $contains: second } }
      - { output: { $contains: third } }
      - { status: failed }
  - rule: AGY-17
    tools: [{ outcome: succeeded }, { exit_code: 0 }, { exit_code: 1, outcome: failed }, { outcome: refused }]
