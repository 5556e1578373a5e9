about: 'A command that was sent to the background is shown as reported: finished, with code 0 and no output.'
rules: [CURSOR-34]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - update: tool_call
    params: { toolCallId: c1, title: "`make serve`", kind: execute, status: in_progress, rawInput: { command: make serve } }
  - update: tool_call_update
    params: { toolCallId: c1, status: completed, rawOutput: { exitCode: 0, stdout: "", stderr: "" } }
shown:
  tools: [{ input: make serve, outcome: succeeded, exit_code: 0, output: { $any_of: [null, ""] } }]
