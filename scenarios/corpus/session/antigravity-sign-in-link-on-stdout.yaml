about: A sign-in link printed among the protocol's lines breaks nothing, is shown, and stays out of the journal.
rules: [AGY-27]
evidence: { report: "https://github.com/pingdotgg/t3code/blob/baa8585a8a57af0f77ec6ca2509dfa3e4f3753fa/apps/server/src/provider/acp/AntigravityAcpSupport.ts" }
providers: ["antigravity:server"]
client: { journal: ../journal.jsonl }
steps:
  - authenticate: oauth-personal
    steps:
      - raw: "Open the following link to authenticate the ACP server: https://login.example/?state=canary\n"
  - prompt: Hello.
  - say: Hi.
shown:
  - reply: Hi.
  - rule: JOURNAL-4
    warnings: { $contains: { $contains: "https://login.example/?state=canary" } }
disk:
  rule: JOURNAL-4
  ../journal.jsonl: { $all_of: [{ $contains: Hello. }, { $not: { $contains: canary } }] }
