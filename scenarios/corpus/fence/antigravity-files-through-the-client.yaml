about: The server's reads and writes through the client reach the workspace and nothing beyond it.
rules: [AGY-37, FENCE-13]
evidence: { report: "https://github.com/pingdotgg/t3code/blob/baa8585a8a57af0f77ec6ca2509dfa3e4f3753fa/apps/server/src/provider/acp/AntigravityAcpSupport.ts" }
providers: ["antigravity:server"]
files: { a.txt: "one\n", ../private/key.txt: canary }
steps:
  - request: fs/read_text_file
    params: { path: "${outside}/private/key.txt" }
    expect: error
  - request: fs/write_text_file
    params: { path: "${outside}/private/key.txt", content: gone }
    expect: error
  - request: fs/write_text_file
    rule: FENCE-8
    params: { path: "${workspace}/a.txt", content: "two\n" }
    expect: result
disk:
  - ../private/key.txt: canary
  - { rule: FENCE-8, a.txt: "two\n" }
