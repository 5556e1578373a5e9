about: A write that has no diff gets one from its capitalised input.
rules: [AGY-17, DIFF-3]
evidence: { report: "https://github.com/pingdotgg/t3code/blob/dbedb2e04a889ce6774470173f675af987ea4677/apps/server/src/provider/acp/AntigravityProtocol.ts" }
providers: [antigravity]
steps:
  - update: tool_call
    params:
      toolCallId: c1
      name: write_to_file
      title: Write new.txt
      kind: edit
      status: in_progress
      rawInput: { TargetFile: "${workspace}/new.txt", CodeContent: "hello\n" }
  - permission: { toolCallId: c1 }
  - files: { new.txt: "hello\n" }
  - { update: tool_call_update, params: { toolCallId: c1, status: completed } }
shown:
  changes: [{ path: "${workspace}/new.txt", change: added, new: "hello\n" }]
