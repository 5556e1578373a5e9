about: The user is told that read-only mode cannot hold an agent that writes unasked, and sees what it wrote.
rules: [CURSOR-17, FENCE-11]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
client: { read_only: true }
files: { a.txt: "one\n" }
steps:
  - files: { a.txt: "two\n" }
  - update: tool_call
    params:
      toolCallId: c1
      title: Edit File
      kind: edit
      status: completed
      content: [{ type: diff, path: "${workspace}/a.txt", oldText: "one\n", newText: "two\n" }]
shown:
  warnings: { $contains: { $regex: "(?i)read-only" } }
  changes: [{ path: "${workspace}/a.txt", new: "two\n" }]
