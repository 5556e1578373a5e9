about: A denied command with a `*` is not offered for approval, since its rule would allow other commands too.
rules: [POLICY-2, AGY-2]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: ["antigravity:print"]
client: { agent_home: ../home, policy: bypass, timers: { settle: 1 } }
steps:
  - run: rm *
    choose: reject
shown:
  permissions: []
  tools: [{ outcome: refused }]
disk:
  ../home/antigravity-cli/settings.json: null
