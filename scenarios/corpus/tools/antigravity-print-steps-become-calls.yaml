about: Each tool step of the stream becomes one call, named for what it does.
rules: [AGY-17, CARD-7]
evidence: { report: "https://github.com/pingdotgg/t3code/blob/dbedb2e04a889ce6774470173f675af987ea4677/apps/server/src/provider/acp/AntigravityProtocol.ts" }
providers: ["antigravity:print"]
files: { a.txt: "one\n" }
steps:
  - read: a.txt
  - edit: { path: a.txt, old: one, new: two }
  - run: { command: make check, output: No rule, exit: 2 }
  - mcp: { server: docs, tool: search, input: { q: kite }, output: Two pages }
  - delegate: { task: Map the code, reply: Mapped. }
shown:
  tools:
    - { name: Read, input: "${workspace}/a.txt", outcome: succeeded }
    - { name: Edit, diffs: [{ old: one, new: two }] }
    - { name: Bash, input: make check, output: No rule, exit_code: 2, outcome: failed }
    - { name: mcp__docs__search, output: Two pages }
    - { name: Task, outcome: succeeded }
