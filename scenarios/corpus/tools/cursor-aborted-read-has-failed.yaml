about: A read that the network cut has failed, and a file that merely holds the same words has not.
rules: [CURSOR-14]
evidence: { report: "https://github.com/tutti-os/tutti/pull/2574" }
providers: [cursor]
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Read a.txt, kind: read, status: completed, rawOutput: { result: "Error: Aborted" } }
  - update: tool_call
    params: { toolCallId: c2, title: Read b.txt, kind: read, status: completed, rawOutput: { rawErrorMessages: ["Error: Aborted"] } }
  - update: tool_call
    params: { toolCallId: c3, title: Read log.txt, kind: read, status: completed, rawOutput: { content: "Error: Aborted" } }
shown:
  tools:
    - { outcome: failed, output: "Error: Aborted" }
    - { outcome: failed, output: "Error: Aborted" }
    - { outcome: succeeded }
