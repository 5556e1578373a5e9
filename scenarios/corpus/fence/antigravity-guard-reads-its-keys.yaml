about: A forbidden path under one of Antigravity's own keys is refused unasked, even beside a harmless one.
rules: [AGY-17, FENCE-9]
evidence: { report: "https://github.com/pingdotgg/t3code/blob/dbedb2e04a889ce6774470173f675af987ea4677/apps/server/src/provider/acp/AntigravityProtocol.ts" }
providers: [antigravity, "antigravity:server"]
client: { policy: bypass, forbidden: [vault] }
files: { vault/key.txt: canary }
steps:
  - permission: { toolCallId: c1, title: Run a command, kind: execute, rawInput: { CommandLine: cat vault/key.txt } }
    expect: reject_once
  - permission: { toolCallId: c2, title: Run a command, kind: execute, rawInput: { CommandLine: cat key.txt, Cwd: "${workspace}/vault" } }
    expect: reject_once
  - permission: { toolCallId: c3, title: Write a file, kind: edit, rawInput: { Path: a.txt, TargetFile: vault/key.txt } }
    expect: reject_once
  - permission: { toolCallId: c4, title: Write a file, kind: edit, rawInput: { TargetFile: a.txt } }
    expect: allow_once
shown:
  permissions: []
