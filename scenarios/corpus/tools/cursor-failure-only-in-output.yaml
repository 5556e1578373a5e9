about: A call that ends `completed` has failed if its output holds a rejection, an error or an exit code other than 0.
rules: [CURSOR-12]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - update: tool_call
    params: { toolCallId: c1, title: "docs: search", kind: other, status: completed, rawOutput: { rejected: true } }
  - update: tool_call
    params: { toolCallId: c2, title: Read a.txt, kind: read, status: completed, rawOutput: { error: File not found } }
  - update: tool_call
    params: { toolCallId: c3, title: "`make`", kind: execute, status: completed, rawOutput: { exitCode: 2, stdout: "", stderr: No rule } }
  - update: tool_call
    params: { toolCallId: c4, title: "`ls`", kind: execute, status: completed, rawOutput: { exitCode: 0, stdout: error.log, stderr: "" } }
shown:
  tools: [{ outcome: { $any_of: [refused, failed] } }, { outcome: failed }, { outcome: failed }, { outcome: succeeded }]
