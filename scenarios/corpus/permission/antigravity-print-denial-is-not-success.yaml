about: A call that the agent's rules deny is not shown as a success, though the result is `SUCCESS` and says nothing.
rules: [AGY-2]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: ["antigravity:print"]
steps:
  - run: make clean
    choose: reject
shown:
  - tools: [{ outcome: { $any_of: [refused, failed] } }]
  - rule: CARD-6
    tools: [{ outcome: refused }]
    warnings: { $contains: { $contains: Bash } }
