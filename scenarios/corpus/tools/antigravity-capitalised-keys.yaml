about: Inputs are read from Antigravity's own keys, and `exit_code` tells that a completed command failed.
rules: [AGY-17]
evidence: { report: "https://github.com/pingdotgg/t3code/blob/dbedb2e04a889ce6774470173f675af987ea4677/apps/server/src/provider/acp/AntigravityProtocol.ts" }
providers: [antigravity]
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Run checks
      kind: execute
      status: completed
      rawInput: { CommandLine: make check }
      rawOutput: { output: "Created At: noon\nCommand exited with code 2.\n\nCommand output:\nNo rule\r\n", exit_code: 2 }
  - update: tool_call
    params: { toolCallId: c2, title: View, kind: read, status: completed, rawInput: { AbsolutePath: "${workspace}/a.txt" } }
  - update: tool_call
    params: { toolCallId: c3, title: Search, kind: search, status: completed, rawInput: { Query: kite } }
  - update: tool_call
    params: { toolCallId: c4, title: Fetch, kind: fetch, status: completed, rawInput: { Url: "https://example.com" } }
shown:
  tools:
    - { input: make check, outcome: failed, exit_code: 2, output: "No rule\r\n" }
    - { input: "${workspace}/a.txt" }
    - { input: kite }
    - { input: "https://example.com" }
